import type { Engine } from './engines.ts';
import { readYaml } from './files.ts';
import type { RuleFigure } from './model.ts';
import type { Reading } from './read.ts';

/** Plays each figure. A file is named for its rule. */
export function readFigures({ game, root, check }: Reading, engine?: Engine): RuleFigure[] {
  const format = engine?.figure;
  if (!format) return [];
  return readYaml(`content/${game}/figures/*.yaml`, root).flatMap((written) => {
    check.need(`${game} rule`, written.id, written.at());
    check.declare('figure', written.id, written.at());
    const figure = check.run(format, written);
    return figure ? { ...figure, rule: written.id } : [];
  });
}
