import type { JSX } from 'preact';
import { STANDARD } from '../../../engine/exoship/rules/deal.ts';
import { cardCount } from '../../../engine/exoship/formats/deck-faults.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { whyUnsolvable } from '../../../engine/exoship/solver/solvable.ts';
import { withBase } from '../../common/base.ts';
import { Button } from '../forms/Fields.tsx';
import { dealtGame } from '../stored/game.ts';
import { gameLink } from '../stored/links.ts';

/** What can be done with a deck that has no fault. `deckKey` is left out if storage does not hold it. */
export function Ready({ deck, deckKey }: { deck: Deck; deckKey: string | undefined }): JSX.Element {
  const play = async (): Promise<void> => location.assign(await gameLink(dealtGame(deck, STANDARD)));
  return (
    <div class="notice good stack">
      <p>
        <b>Ready to play, with {cardCount(deck)} cards.</b> {whyUnsolvable(deck) ?? 'The solver can work on this deck.'}
      </p>
      <div class="row">
        <Button label="Play with this deck" class="primary" act={play} />
        {deckKey && (
          <a class="button" href={withBase(`/exoship/position/#deck=${deckKey}`)}>
            Set up a position
          </a>
        )}
      </div>
    </div>
  );
}
