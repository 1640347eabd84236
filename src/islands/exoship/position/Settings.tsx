import type { JSX } from 'preact';
import { itemAt, withReadings } from '../../../engine/exoship/rules/deck.ts';
import { ACTIONS_PER_ROUND } from '../../../engine/exoship/rules/constants.ts';
import { lastRound, nameOf, STEPS, type Setup } from '../../../engine/exoship/rules/state.ts';
import { RULE_LABELS, STEP_LABELS } from '../../../engine/exoship/words/deck-labels.ts';
import { Fold } from '../../common/Fold.tsx';
import { Check, Counter, Segments, Select } from '../forms/Fields.tsx';
import { ReadingsForm } from '../forms/ReadingsForm.tsx';
import { Chips } from './Picker.tsx';
import { depthName, type Place } from './PlacePicker.tsx';
import type { Position } from './position.ts';

/** Dead elders have no place in a laid-out position. */
const STARTING_STEPS = STEPS.filter((step) => step !== 'deaths');

interface Props {
  position: Position;
  onChange: (position: Position) => void;
  onAsk: (place: Place) => void;
}

/** All of a position but its grid. */
export function Settings({ position, onChange, onAsk }: Props): JSX.Element {
  const { deck, start } = position;
  const { earth, mars, mariposa, axios } = deck.planets;
  const set = (change: Partial<Setup>): void => onChange({ deck, start: { ...start, ...change } });
  const stack = start.stack.map((founder, depth) => ({
    name: nameOf(position, founder),
    detail: depthName(depth),
    onPick: () => onAsk({ depth }),
  }));
  const events = start.timeline.map(({ card, face }, event) => ({
    name: itemAt(deck.events, card)[face].name,
    detail: `Round ${event + 2}`,
    onPick: () => onAsk({ event }),
  }));
  return (
    <>
      <Counter
        label="Round"
        least={1}
        most={lastRound(start)}
        value={start.round}
        onChange={(round) => set({ round })}
      />
      <Select
        label="What comes next"
        labels={STEP_LABELS}
        only={STARTING_STEPS}
        value={start.step}
        onChange={(step) => set({ step })}
      />
      {start.step === 'actions' && (
        <Counter
          label="Actions left"
          most={ACTIONS_PER_ROUND}
          value={start.actionsLeft}
          onChange={(actionsLeft) => set({ actionsLeft })}
        />
      )}
      <div class="xe-halves">
        <Segments
          label="Origin"
          labels={{ earth: earth.name, mars: mars.name }}
          value={start.origin}
          onChange={(origin) => set({ origin })}
        />
        <Segments
          label="Destination"
          labels={{ mariposa: mariposa.name, axios: axios.name }}
          value={start.destination}
          onChange={(destination) => set({ destination })}
        />
      </div>
      <Check label={RULE_LABELS.cruise} value={start.cruise} onChange={(cruise) => set({ cruise })} />
      <div>
        <Fold summary={`Order of the stack (${stack.length})`}>
          <Chips options={stack} />
        </Fold>
        <Fold summary={`Events in the timeline (${events.length})`}>
          <Chips options={events} />
        </Fold>
        <Fold summary="Readings">
          <ReadingsForm
            value={deck.readings}
            onChange={(readings) => onChange({ deck: withReadings(deck, readings), start })}
          />
        </Fold>
      </div>
    </>
  );
}
