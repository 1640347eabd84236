import type { JSX } from 'preact';
import { makeSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { judgementsOn } from '../../../engine/exogorth/rules/judgement.ts';
import { attackerName, causeText, judgementLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { withBase } from '../../common/base.ts';
import { downloadJson } from '../../common/download.ts';
import { packLink } from '../../common/link.ts';
import { ShareButton } from '../../common/ShareButton.tsx';
import type { Desk } from './desk.ts';
import { NameField } from './fields.tsx';
import { saveImage } from './image.ts';
import { titleOf } from './title.ts';
import { targetOf, type Work } from './work.ts';

async function linkTo(scene: NamedScene): Promise<string> {
  return `${location.origin}${withBase('/exogorth/calculator/')}#scene=${await packLink(makeSceneFile(scene))}`;
}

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
  const scene = { ...work, name: titleOf(work) };
  const words = scene.name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const fileName = words?.join('-') ?? 'scene';
  return (
    <div class="stack">
      <div class="row">
        <ShareButton label="Copy link" makeLink={() => linkTo(scene)} />
        <button type="button" onClick={() => saveImage(diagram(), `${fileName}.png`, captionOf(work))}>
          Save image
        </button>
        <button type="button" onClick={() => downloadJson(`${fileName}.json`, makeSceneFile(scene))}>
          Export file
        </button>
      </div>
      <NameField label="Name of the scene" name={scene.name} onName={(name) => change(() => ({ name }))} />
      <p class="muted">Changes are saved in this browser as you go. Find them, and import a file, under Scenes.</p>
    </div>
  );
}
