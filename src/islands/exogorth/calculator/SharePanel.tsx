import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { makeSceneFile } from '../../../engine/exogorth/formats/scene-file.ts';
import { judgementsOn } from '../../../engine/exogorth/rules/judgement.ts';
import { attackerName, causeText, judgementLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { downloadJson } from '../../common/download.ts';
import { ShareButton } from '../../common/ShareButton.tsx';
import { linkTo } from './address.ts';
import type { Desk } from './desk.ts';
import { TypedField } from './fields.tsx';
import { saveImage } from './image.ts';
import { targetOf, type Work } from './work.ts';

function captionOf(work: Work): string[] {
  const { table } = work;
  const target = targetOf(work);
  return [
    ...(target ? judgementsOn(table, target) : []).map(
      (each) =>
        `${attackerName(table, each)} against ${target?.name}: ${judgementLabel(each)}${causeText(table, each)}`,
    ),
    `RR ${table.edition} · a model of the table, made with Exo Rules (unofficial)`,
  ];
}

export function SharePanel({ work, change, diagram }: Desk): JSX.Element {
  const words = work.name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const fileName = words?.join('-') ?? 'scene';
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
