import type { JSX } from 'preact';
import type { State } from '../../../engine/exoship/rules/state.ts';
import { isRefused, offersFor, type Intent, type Picked } from './picking.ts';

interface Props {
  state: State;
  picked: Picked | undefined;
  onIntent: (intent: Intent) => void;
}

/** What the picked founder can do. A dimmed button still answers, with the reason. */
export function Offers({ state, picked, onIntent }: Props): JSX.Element {
  return (
    <>
      {offersFor(state, picked).map((offer) => {
        const refused = isRefused(state, offer);
        return (
          <button
            key={offer.label}
            type="button"
            class={refused ? undefined : 'primary'}
            aria-disabled={refused}
            onClick={() => onIntent(offer)}
          >
            {offer.label}
          </button>
        );
      })}
    </>
  );
}
