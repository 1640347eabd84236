import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DECK_LIMITS } from '../../../engine/exoship/formats/deck-schema.ts';
import { eventsDealt, GENERATIONS, itemAt, pointsForRank, type Deck } from '../../../engine/exoship/rules/deck.ts';
import { RuleLink } from '../../common/RuleLink.tsx';
import type { DraftDeck } from '../stored/draft.ts';
import { withEventsDealt } from './edits.ts';
import { Counter } from '../forms/Fields.tsx';
import { ReadingsForm } from '../forms/ReadingsForm.tsx';
import { asSentence, GENERATION_LABELS, rowLabel, RULE_LABELS } from '../../../engine/exoship/words/deck-labels.ts';

interface Props {
  deck: DraftDeck;
  /** The deck's fault, which is repeated here if it lies in the deal. */
  fault: string | undefined;
  onChange: (deck: DraftDeck) => void;
}

/** What a deck settles besides its cards: the deal, the points and the readings. */
export function DeckRules({ deck, fault, onChange }: Props): JSX.Element {
  const { opening, points } = deck;
  const set = (change: Partial<DraftDeck>): void => onChange({ ...deck, ...change });
  // The figures of rows that were taken away, for when they are added again.
  const entered = useRef({ points }).current;
  entered.points = [...points, ...entered.points.slice(points.length)];
  function setOpening(column: number, count: number): void {
    const counts: [...Deck['opening']] = [...opening];
    counts[column] = count;
    set({ opening: counts });
  }
  return (
    <div class="xe-columns">
      <div class="stack">
        <h3>Opening deal</h3>
        <p class="muted">
          {RULE_LABELS.opening} <RuleLink rule="setup-founders" />
        </p>
        {GENERATIONS.map((generation, column) => (
          <Counter
            label={`${GENERATION_LABELS[generation]} founders`}
            most={DECK_LIMITS.column}
            value={itemAt(opening, column)}
            onChange={(count) => setOpening(column, count)}
          />
        ))}
        <Counter
          label="Event cards"
          most={deck.events.length}
          value={eventsDealt(deck)}
          onChange={(count) => onChange(withEventsDealt(deck, count))}
        />
        {fault?.startsWith('opening') && <p class="notice warn">{asSentence(fault)}</p>}
      </div>
      <div class="stack">
        <h3>Points by rank</h3>
        <p class="muted">
          {RULE_LABELS.points} <RuleLink rule="points" />
        </p>
        <Counter
          label="Rows with a figure"
          least={1}
          most={DECK_LIMITS.ranks}
          value={points.length}
          onChange={(length) => set({ points: Array.from({ length }, (_, rank) => pointsForRank(entered, rank)) })}
        />
        {points.map((figure, rank) => (
          <Counter
            label={rowLabel(rank, points.length)}
            most={DECK_LIMITS.points}
            value={figure}
            onChange={(next) => set({ points: points.with(rank, next) })}
          />
        ))}
      </div>
      <div class="stack">
        <h3>Readings</h3>
        <ReadingsForm value={deck.readings} onChange={(readings) => set({ readings })} />
      </div>
    </div>
  );
}
