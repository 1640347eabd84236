import { counted, listed } from '../../common/words.ts';
import type { Picture } from '../examples/picture.ts';
import type { Stage } from '../examples/stage.ts';
import type { Attack } from '../rules/attack.ts';
import { tokenText, type DefenseToken } from '../rules/defender.ts';
import type { Face } from '../rules/dice.ts';
import { thingOf, type Point, type Thing } from '../rules/table.ts';
import { TOKENS } from '../rules/tokens.ts';
import type { Part } from './schema.ts';

/** The parts of a stage that a panel shows. */
export interface Shown {
  table?: Omit<Picture, 'view'>;
  /** Whether marks and states, such as "in the way" and "activated", are spelt out. */
  worded?: boolean;
  /** Null for a die that is not yet rolled. */
  dice?: readonly (Face | null)[];
  attack?: Pick<Attack, 'rerolled' | 'scattered' | 'locked'>;
  tokens?: readonly DefenseToken[];
}

export interface PanelPicture extends Omit<Shown, 'table'> {
  table?: Picture;
  /** The pixels that its labels are laid out for. */
  width: number;
}

/** Half a millimetre is under a pixel, and round numbers compress well. */
function rounded<Item extends Point>(item: Item): Item {
  return { ...item, x: Math.round(item.x * 2) / 2, y: Math.round(item.y * 2) / 2 };
}

/** Only what the author names is labelled. Lines that all say the same leave it to the verdict. */
function tableOf(
  stage: Stage,
  parts: readonly Part[],
  hidden: readonly string[],
  names: Record<string, string>,
): Shown['table'] {
  const table = stage.tried ?? stage.table;
  const { lines = [], bands, ghosts, marks } = stage.overlay;
  const kept = <Item extends Thing>(items: readonly Item[]): Item[] =>
    items.filter(({ id }) => !hidden.includes(id)).map((item) => ({ ...rounded(item), name: names[item.id] ?? '' }));
  const differ = new Set(lines.map(({ label }) => label)).size > 1;
  for (const id of [...hidden, ...Object.keys(names)]) thingOf(table, id);
  return {
    pieces: kept(table.pieces),
    squadrons: kept(table.squadrons),
    marks,
    ...(parts.includes('lines') && {
      lines: lines.map((line) => ({
        ...line,
        from: rounded(line.from),
        to: rounded(line.to),
        label: differ ? line.label : '',
      })),
    }),
    ...(parts.includes('band') && { bands: bands?.map((band) => ({ ...band, around: rounded(band.around) })) }),
    ...(parts.includes('ghosts') && { ghosts }),
  };
}

export function shownOf(
  stage: Stage,
  parts: readonly Part[],
  hidden: readonly string[],
  names: Record<string, string>,
): Shown {
  const { attack } = stage.overlay;
  if (!attack && (parts.includes('dice') || parts.includes('tokens'))) throw new Error('parts: no attack has begun');
  return {
    table: parts.includes('table') ? tableOf(stage, parts, hidden, names) : undefined,
    worded: parts.includes('marks'),
    attack,
    dice:
      attack && parts.includes('dice')
        ? Array.from({ length: attack.pool }, (_, die) => attack.dice[die] ?? null)
        : undefined,
    tokens: parts.includes('tokens') ? attack?.defender.defense : undefined,
  };
}

export function describeShown({ table, dice, tokens, attack }: Shown): string {
  const things = table && [
    ...table.pieces.map(({ token }) => TOKENS[token].name.toLowerCase()),
    ...(table.squadrons.length > 0 ? [counted(table.squadrons.length, 'squadron')] : []),
  ];
  return [
    things && `On the table: ${listed(things)}.`,
    dice && `The dice${attack?.scattered ? ', all cancelled' : ''}: ${listed(dice.map((face) => face ?? 'to roll'))}.`,
    tokens &&
      `The tokens: ${listed(tokens.map((token, index) => (attack?.locked.includes(index) ? `locked ${token.type}` : tokenText(token))))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
