import { cardAnchor } from '../../engine/exoship/words/card-anchor.ts';
import { facesOf, type StopFace } from '../../engine/exoship/words/faces.ts';
import { PLAYING_DECK } from '../../engine/exoship/rules/playing-deck.ts';
import type { Answer, Kind, SearchRecord } from '../../search/model.ts';
import { gameOf, type GameId } from '../games.ts';
import type { Asks } from './asks.ts';
import { badgeOf, type Authority } from './authority.ts';
import { byId, type Content } from './model.ts';

const MOST_RULES_SHOWN = 3;

interface Source extends Partial<Omit<SearchRecord, 'answer'>> {
  game: GameId;
  title: string;
  text: string;
  path: string;
  number?: string;
  rules?: string[];
  authority?: Authority;
}

function cards(): Source[] {
  const { founders, events, planets } = facesOf(PLAYING_DECK);
  const card = (title: string, text: string, rules: string[], aliases: string[] = []): Source => {
    const path = `/exoship/cards/#${cardAnchor(title)}`;
    return { game: 'exoship', title, text, path, rules, aliases, authority: 'stand-in' };
  };
  const stop = ({ name, text, diagram }: StopFace, type: string): Source => {
    const sentences = [type, text || 'It has no text.', ...(diagram ? [`Diagram: ${diagram}.`] : [])];
    return card(name, sentences.join(' '), diagram ? ['event-text', 'event-diagram'] : ['event-text']);
  };
  return [
    ...founders.map(({ name, ability, text }) => card(name, `Founder. ${ability}: ${text}`, ['abilities'], [ability])),
    ...events.flat().map((face) => stop(face, 'Event.')),
    ...Object.values(planets).map((face) => stop(face, 'Planet.')),
  ];
}

/** One search record for each rule, ruling, term, example and card. */
export function searchRecords({ rules, rulings, terms, examples }: Content, asks: Asks): SearchRecord[] {
  function record(kind: Kind, source: Source): SearchRecord {
    const { game, title, text, path, number, authority, aliases = [], notes = [] } = source;
    const restsOn = (source.rules ?? []).slice(0, MOST_RULES_SHOWN).map((id) => byId(rules, id));
    // Terms and examples are our own, so they only name the authority behind them.
    const basis = rulings.find((ruling) => kind === 'example' && path.endsWith(`#example-${ruling.example}`));
    const behind = badgeOf((basis ?? restsOn[0])?.authority ?? 'our-reading');
    const badge: Answer['badge'] = authority
      ? badgeOf(authority)
      : { label: `Based on: ${behind.label}`, tone: behind.tone === 'official' ? '' : behind.tone };
    const cited = restsOn.map(({ number, title, path }) => ({ number, title, path }));
    const answer: Answer = { game, kind, title, text, path, number, badge, rules: cited };
    return { answer, aliases, asks: source.asks ?? [], notes: [...notes, gameOf(game).name] };
  }

  const records = [
    ...rules.map((rule) => {
      const aliases = [rule.number, rule.id, ...(asks[rule.id]?.aliases ?? [])];
      return record('rule', { ...rule, aliases, asks: asks[rule.id]?.asks });
    }),
    ...rulings.map(({ question, answer, reasons, ...ruling }) =>
      record('ruling', { ...ruling, title: question, text: answer, notes: [reasons] }),
    ),
    ...terms.map((term) => record('term', { ...term, title: term.term, text: term.definition })),
    ...examples.map((example) => record('example', { ...example, text: example.summary })),
    ...cards().map((card) => record('card', card)),
  ];
  // Records of one rule come up together, so they are stored together.
  const order = new Map(rules.map(({ path }, index) => [path, index]));
  const placeOf = ({ answer }: SearchRecord): number => order.get((answer.rules[0] ?? answer).path) ?? 0;
  return records.sort((one, other) => placeOf(one) - placeOf(other));
}
