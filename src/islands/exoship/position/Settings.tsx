import type { JSX } from 'preact';
import { itemAt, withReadings } from '../../../engine/exoship/rules/deck.ts';
import { ACTIONS_PER_ROUND } from '../../../engine/exoship/rules/constants.ts';
import { lastRound, nameOf, STEPS, type Setup, type Step } from '../../../engine/exoship/rules/state.ts';
import { Fold } from '../../common/Fold.tsx';
import { Check, Counter, Segments, Select } from '../forms/Fields.tsx';
import { Paged } from '../forms/Paged.tsx';
import { ReadingsForm } from '../forms/ReadingsForm.tsx';
import { atStep } from './arrange.ts';
import { Chip } from './Picker.tsx';
import { depthName, type Place } from './PlacePicker.tsx';
import type { Position } from './position.ts';

const STEP_LABELS: Record<Step, string> = {
  advance: 'Move phase: the round begins',
  births: 'Move phase: ageing and births',
  deaths: 'Move phase: deaths',
  refill: 'Move phase: refill to six',
  'event-text': 'Event phase: the text',
  'event-diagram': 'Event phase: the diagram',
  'free-sway': 'Action phase: the free sway, if due',
  actions: 'Action phase: your actions',
  suspicion: 'Suspicion phase',
  'round-end': 'End of the round: test for the win',
};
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
        onChange={(step) => set(atStep(start, step))}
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
      <Check value={start.cruise} onChange={(cruise) => set({ cruise })}>
        Hard mode, with the ship still on its cruise side
      </Check>
      <div>
        <Fold summary={`Order of the stack (${start.stack.length})`}>
          <div class="stack">
            <Paged noun="cards of the stack" class="xp-chips" items={start.stack}>
              {(founder, depth) => (
                <Chip name={nameOf(position, founder)} detail={depthName(depth)} onPick={() => onAsk({ depth })} />
              )}
            </Paged>
          </div>
        </Fold>
        <Fold summary={`Events in the timeline (${start.timeline.length})`}>
          <div class="stack">
            <Paged noun="events" class="xp-chips" items={start.timeline}>
              {({ card, face }, event) => (
                <Chip
                  name={itemAt(deck.events, card)[face].name}
                  detail={`Round ${event + 2}`}
                  onPick={() => onAsk({ event })}
                />
              )}
            </Paged>
          </div>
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
