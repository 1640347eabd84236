import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cardCount } from '../../../engine/exoship/formats/deck-faults.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import type { Setup } from '../../../engine/exoship/rules/state.ts';
import { withBase } from '../../common/base.ts';
import { Button } from '../forms/Fields.tsx';
import type { Undoable } from '../forms/undo.ts';
import { listDecks } from '../stored/deck-store.ts';
import { useKeptFocus } from '../table/keep-focus.ts';
import { clearGrid } from './arrange.ts';
import { Layout } from './Layout.tsx';
import { PickButton, type Option } from './Picker.tsx';
import { PlacePicker, type Place } from './PlacePicker.tsx';
import { withDeck, type Position } from './position.ts';
import { Settings } from './Settings.tsx';

interface Props extends Undoable<Position> {
  position: Position;
  /** Shown above the settings. */
  children: ComponentChildren;
}

export function SetUp({ position, change, undo, children }: Props): JSX.Element {
  const [asked, setAsked] = useState<Place>();
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  // A layout that another deck did not fit comes back with its own.
  const layouts = useRef<Setup[]>([]);
  const arrange = (start: Setup): void => change({ ...position, start });
  const decks = (): Option[] =>
    [PLAYING_DECK, ...listDecks().map(({ deck }) => deck)].map((deck) => ({
      name: deck.name,
      detail: `${cardCount(deck)} cards`,
      onPick: () => change(withDeck((layouts.current = [position.start, ...layouts.current]), deck)),
    }));
  return (
    <div class="xp-sides" ref={root}>
      <div>
        <p class="muted xp-how">Tap any card to change or flip it.</p>
        <Layout position={position} onChange={arrange} onAsk={setAsked} />
        <div class="row xe-spread xp-tools">
          <PickButton
            label={<span>Deck: {position.deck.name}</span>}
            class="quiet"
            title="Choose a deck"
            options={decks}
          >
            <p>The cards stay where they are if the deck fits the layout. Otherwise it is dealt afresh.</p>
            <p>
              The stand-in cards are ours, not the published ones. To use yours, type them into the{' '}
              <a href={withBase('/exoship/cards/#view=decks')}>deck editor</a>.
            </p>
          </PickButton>
          <Button label="Clear grid" class="quiet" act={() => arrange(clearGrid(position.start))} />
          <Button label="Undo" class="quiet" data-repeats act={undo} />
        </div>
      </div>
      <div class="stack">
        {children}
        <Settings position={position} onChange={change} onAsk={setAsked} />
      </div>
      {asked && (
        <PlacePicker position={position} place={asked} onChange={arrange} onClose={() => setAsked(undefined)} />
      )}
    </div>
  );
}
