import * as v from 'valibot';
import type { Engine } from './engines.ts';
import { readYaml } from './files.ts';
import type { Example, Puzzle } from './model.ts';
import type { Reading } from './read.ts';
import { headerSchema } from './schemas.ts';

/** Replays each example. `pageOf` gives the page that shows it. */
export function readExamples(reading: Reading, engine: Engine, pageOf: (id: string) => string | undefined): Example[] {
  const { game, root, check } = reading;
  return readYaml(`content/${game}/examples/*.yaml`, root).flatMap((written) => {
    const { id, file, data, at } = written;
    for (const kind of ['example', `${game} example`]) check.declare(kind, id, at());
    const page = pageOf(id);
    if (!page) check.fault(at(), 'no chapter places this example and no ruling names it');
    const frames = check.run(engine.example, written);
    if (!frames) return [];
    const header = v.parse(headerSchema, data);
    const shown = new Set(frames.flatMap(({ rule, lines }) => [rule, ...lines.map((line) => line.rule)]));
    for (const [index, rule] of header.rules.entries()) {
      if (!shown.has(rule)) check.fault(at(['rules', index]), `it lists the rule "${rule}", but no step shows it`);
    }
    return { ...header, id, game, file, path: `${page}#example-${id}`, source: data, frames };
  });
}

/** Proves each puzzle, in order. */
export function readPuzzles({ game, root, check }: Reading, { puzzle }: Engine): Puzzle[] {
  if (!puzzle) return [];
  return readYaml(`content/${game}/puzzles/*.yaml`, root).flatMap((written) => {
    const { id, file, data, at } = written;
    check.declare(`${game} puzzle`, id, at());
    check.needEach(`${game} rule`, written, ['rules']);
    const proved = check.run(puzzle, written);
    return proved ? { ...proved, ...v.parse(headerSchema, data), id, game, file, path: `/${game}/learn/${id}/` } : [];
  });
}
