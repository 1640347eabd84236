import { failure, success, type Result } from '../../common/result.ts';
import type { Preset } from '../rules/presets.ts';
import { cardsCalled, isAlsoAnUpgrade } from './card-names.ts';
import { listLines, type ListLine } from './list-lines.ts';

const MAX_LIST_BYTES = 100_000;

/** A card that is no squadron: an upgrade, a title, a commander or an objective. */
export interface OtherCard {
  name: string;
  /** Where the list shows whether it is the commander. */
  commander?: boolean;
}

/** A line that looks like a squadron, and why it was not counted. */
export interface UnknownLine {
  text: string;
  reason: 'unknown' | 'fan-made' | 'two-aces' | 'namesake' | 'count';
}

export interface Fleet {
  /** In the list's order, with repeated lines added up. */
  squadrons: { preset: Preset; count: number }[];
  cards: OtherCard[];
  unknown: UnknownLine[];
}

/** What is known of the list as a whole, and of the lines above this one. */
interface Context {
  place: 'top' | 'ship' | 'squadrons' | 'between';
  /** It is a builder's list, so it may start with a title. */
  exported: boolean;
  /** It has a heading for its squadrons. */
  headed: boolean;
  /** Its upgrades can be told from its other lines by their marks. */
  marked: boolean;
}

type Reading = Preset | UnknownLine['reason'] | 'ship' | 'card';

const SHIP_WORDS =
  /destroyer|corvette|frigate|cruiser|carrier|transport|dreadnought|battleship|refit|retrofit|testbed|flagship|\bship\b|starhawk|charger|gozanti|\b(?:[igsv]sd|cr-?90|gr-?75|mc-?\d\d)/i;
const SQUADRON_WORDS = /squadron|\btie\b|\b[a-z][- ]wings?\b/i;
const FAN_TAG = /[[(]\s*(?:(?:old ?)?legacy(?: ?beta)?|legends|nexus|arc|custom|community)\s*[\])]/i;
const UPGRADE_TAG = /\((?:com|off|commander|officer|wpn|boarding)[^()]*\)/i;
const TITLE_OR_OBJECTIVES = /^objectives? -|\bfleet$/i;
const MOST_OF_A_KIND = 99;
const SQUADRON_LABEL = /^squad(ron)?s?$/;
/** No squadron costs more than this, nor any commander less than the second. */
const [DEAREST_SQUADRON, CHEAPEST_COMMANDER] = [35, 15];

/** The cards that a line names. An unknown tag is overlooked only if the cost is that card's. */
function namedBy({ name, times, cost }: ListLine): Preset[] {
  const untagged = name.replace(/\([^()]*\)|\[[^\]]*\]/g, '');
  const tag = /[([](.*)[)\]]/.exec(name)?.[1] ?? '';
  const byCost = (): Preset[] =>
    cardsCalled(tag).length > 0 ? [] : cardsCalled(untagged).filter(({ points }) => points.includes(cost ?? 0));
  const readings = [
    cardsCalled(name.replace(/\[amg\]/i, '')),
    times ? cardsCalled(`x ${name}`) : [],
    tag ? byCost() : [],
  ];
  return readings.find(({ length }) => length > 0) ?? [];
}

function readNamed(line: ListLine, named: Preset[], { place, headed, marked }: Context): Reading {
  const { name, mark, count, cost } = line;
  const priced = named.filter(({ points }) => points.includes(cost ?? 0));
  const [preset, other] = priced.length > 0 ? priced : named;
  const underShip = place === 'ship' && mark === 'bullet' && count === undefined;
  if (place !== 'squadrons' && isAlsoAnUpgrade(name)) {
    const doubtful = count === undefined && priced.length === 0;
    if (headed || underShip || (doubtful && place === 'ship' && !marked)) return 'card';
    if (doubtful && cost !== undefined) return 'namesake';
  }
  if (underShip && preset?.unique && cost !== undefined && priced.length === 0) return 'card';
  if ((count ?? 0) > MOST_OF_A_KIND) return 'count';
  return preset && !other ? preset : 'two-aces';
}

function readUnnamed(
  { name, mark, count, cost, costForm }: ListLine,
  { place, exported, headed, marked }: Context,
): Reading {
  const isProse = exported && cost === undefined && name.split(' ').length > 5;
  const worded = SQUADRON_WORDS.test(name) && !isProse;
  if (place === 'squadrons' && (mark === 'bullet' || count !== undefined)) return 'unknown';
  if (place === 'ship' && mark === 'bullet') return 'card';
  const dear = count === undefined && (cost ?? 0) > DEAREST_SQUADRON;
  if (costForm === 'ship' || (SHIP_WORDS.test(name) && !worded) || (dear && (!worded || place === 'top')))
    return 'ship';
  if (worded || (count !== undefined && !headed)) return 'unknown';
  if (place === 'squadrons') return cost !== undefined || !exported ? 'unknown' : 'card';
  if (!exported) return place === 'ship' ? 'card' : 'unknown';
  return cost !== undefined && !headed && (marked || place !== 'ship') ? 'unknown' : 'card';
}

function readLine(line: ListLine, context: Context): Reading {
  const { name, mark, cost, costForm } = line;
  const titled = context.place === 'top' && context.exported && !mark;
  if (costForm === 'title' || UPGRADE_TAG.test(name) || TITLE_OR_OBJECTIVES.test(name)) return 'card';
  if (titled && (cost === undefined || cost > DEAREST_SQUADRON * (line.count ?? 1)))
    return cost === undefined ? 'card' : 'ship';
  const named = FAN_TAG.test(name) ? [] : namedBy(line);
  if (named.length > 0) return readNamed(line, named, context);
  const reading = readUnnamed(line, context);
  return reading === 'unknown' && FAN_TAG.test(name) ? 'fan-made' : reading;
}

function otherCards({ name, label, cost }: ListLine): OtherCard[] {
  const tag = UPGRADE_TAG.exec(name)?.[0];
  const parts = name.replace(UPGRADE_TAG, '').split(/ [-–—] /);
  const byCost = cost === undefined || parts.length > 1 ? undefined : cost >= CHEAPEST_COMMANDER;
  const commander = label === 'commander' || (tag ? /com/i.test(tag) : byCost);
  return parts.filter((part) => !FAN_TAG.test(part)).map((part) => ({ name: part.trim(), commander }));
}

function contextOf(lines: readonly ListLine[]): Context {
  const isHeading = ({ label, name }: ListLine): boolean => SQUADRON_LABEL.test(label ?? '') && !name;
  return {
    place: 'top',
    exported:
      lines.some(({ cost }) => cost !== undefined) && lines.some(({ name, label }) => label ?? SHIP_WORDS.test(name)),
    headed: lines.some(isHeading),
    marked: lines.some(({ mark, costForm }) => mark === 'bullet' || mark === 'row' || costForm === 'ship'),
  };
}

/** Reads a list as any fleet builder exports it, or as a player types it. It never guesses at a name. */
export function readFleetList(list: string): Result<Fleet> {
  if (list.length > MAX_LIST_BYTES || new TextEncoder().encode(list).length > MAX_LIST_BYTES)
    return failure(`This text is over the limit of ${MAX_LIST_BYTES / 1000} kB. A fleet list is only about 1 kB.`);
  const lines = listLines(list);
  const context = contextOf(lines);
  const counts = new Map<Preset, number>();
  const [cards, unknown]: [OtherCard[], UnknownLine[]] = [[], []];
  for (const line of lines) {
    const { text, name, label, mark, count = 1 } = line;
    if (SQUADRON_LABEL.test(label ?? '')) context.place = 'squadrons';
    else if (mark === 'sum' || (label && (!name || context.place === 'top'))) context.place = 'between';
    if (!name) continue;
    const reading = label && !SQUADRON_LABEL.test(label) ? 'card' : readLine(line, context);
    if (reading === 'card' || reading === 'ship') cards.push(...otherCards(line));
    else if (typeof reading === 'string') unknown.push({ text, reason: reading });
    else if (count > 0) counts.set(reading, (counts.get(reading) ?? 0) + count);
    if (reading === 'ship') context.place = mark === 'row' ? 'between' : 'ship';
    else if (typeof reading === 'object' && context.place !== 'squadrons') context.place = 'between';
  }
  return success({ squadrons: [...counts].map(([preset, count]) => ({ preset, count })), cards, unknown });
}
