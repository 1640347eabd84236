import type { JSX } from 'preact';
import type { State } from '../../../engine/exoship/rules/state.ts';
import { isRefused, offersFor, type Intent, type Picked } from './picking.ts';
import { CONFIRM, isPreviewed, previewedMove } from './previewing.ts';

interface Props {
  state: State;
  picked: Picked | undefined;
  /** The label of the button that a lesson points at. */
  pointed: string | undefined;
  onIntent: (intent: Intent) => void;
}

/** What the picked founder can do. A dimmed button still answers, with the reason. */
export function Offers({ state, picked, pointed, onIntent }: Props): JSX.Element {
  const isChoosing = previewedMove(state, picked) === undefined;
  return (
    <div class="xt-offers">
      {offersFor(state, picked).map((offer) => {
        const [refused, shown] = [isRefused(state, offer), isPreviewed(state, picked, offer)];
        const label = shown && picked?.move ? CONFIRM : offer.label;
        return (
          <button
            key={offer.label}
            type="button"
            class={shown || (isChoosing && !refused) ? 'primary' : undefined}
            aria-disabled={refused}
            data-pointed={label === pointed || undefined}
            onClick={() => onIntent(offer)}
          >
            {label}
          </button>
        );
      })}
    </div>
  );
}
