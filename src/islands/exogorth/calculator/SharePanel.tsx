import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { makeSceneFile } from '../../../engine/exogorth/formats/scene-file.ts';
import { downloadJson } from '../../common/download.ts';
import { ShareButton } from '../../common/ShareButton.tsx';
import { linkTo } from './address.ts';
import { TypedField } from './fields.tsx';
import { saveImage } from './image.ts';
import { cause, rulingLabel, rulingsOn } from './rulings.ts';
import { targetOf, type PanelProps, type Work } from './work.ts';

function captionOf(work: Work): string[] {
  const target = targetOf(work);
  const rulings = target ? rulingsOn(work.table, target) : [];
  return [
    ...rulings.map(
      (ruling) =>
        `${ruling.attacker} against ${target?.name}: ${rulingLabel(ruling)}${cause(work.table, ruling.verdict)}`,
    ),
    `RR ${work.table.edition} · a model of the table, made with Exo Rules (unofficial)`,
  ];
}

export function SharePanel({ work, change, diagram }: PanelProps & { diagram: () => HTMLElement }): JSX.Element {
  const fileName =
    work.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scene';
  return (
    <div class="stack">
      <TypedField
        label="Name of the scene"
        value={work.name}
        maxLength={MAX_NAME_LENGTH}
        onEnter={(name) => (name ? void change(() => ({ name })) : 'Type a name.')}
      />
      <div class="row">
        <ShareButton label="Copy link" makeLink={() => linkTo(work)} />
        <button type="button" onClick={() => saveImage(diagram(), `${fileName}.png`, captionOf(work))}>
          Save image
        </button>
        <button type="button" onClick={() => downloadJson(`${fileName}.json`, makeSceneFile(work))}>
          Export file
        </button>
      </div>
      <p class="muted">Changes are saved in this browser as you go. Find them, and import a file, under Scenes.</p>
    </div>
  );
}
