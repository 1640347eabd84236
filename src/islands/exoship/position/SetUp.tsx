import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cardCount } from '../../../engine/exoship/formats/deck-faults.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import type { Setup } from '../../../engine/exoship/rules/state.ts';
import { withBase } from '../../common/base.ts';
import { listDecks } from '../stored/deck-store.ts';
import type { Undoable } from '../forms/undo.ts';
import { useKeptFocus } from '../table/keep-focus.ts';
import { clearGrid } from './arrange.ts';
import { Layout } from './Layout.tsx';
import { Picker } from './Picker.tsx';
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
  const [decks, setDecks] = useState<Deck[]>();
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const arrange = (start: Setup): void => change({ ...position, start });
  return (
    <div class="xp-sides" ref={root}>
      <div>
        <p class="muted xp-how">Tap any card to change or flip it.</p>
        <Layout position={position} onChange={arrange} onAsk={setAsked} />
        <div class="row xe-spread xp-tools">
          <button
            type="button"
            class="quiet"
            onClick={() => setDecks([PLAYING_DECK, ...listDecks().map(({ deck }) => deck)])}
          >
            <span>Deck: {position.deck.name}</span>
          </button>
          <button type="button" class="quiet" onClick={() => arrange(clearGrid(position.start))}>
            Clear grid
          </button>
          <button type="button" class="quiet" aria-disabled={!undo} onClick={undo}>
            Undo
          </button>
        </div>
      </div>
      <div class="stack">
        {children}
        <Settings position={position} onChange={change} onAsk={setAsked} />
      </div>
      {asked && (
        <PlacePicker
          position={position}
          place={asked}
          onDone={(start) => {
            if (!start) return setAsked(undefined);
            arrange(start);
            setAsked(undefined);
          }}
        />
      )}
      {decks && (
        <Picker
          title="Choose a deck"
          noun="decks"
          options={decks.map((deck) => ({
            name: deck.name,
            detail: `${cardCount(deck)} cards`,
            onPick: () => (change(withDeck(position, deck)), setDecks(undefined)),
          }))}
          onClose={() => setDecks(undefined)}
        >
          <p>The cards stay where they are if the deck fits the layout. Otherwise it is dealt afresh.</p>
          <p>
            The stand-in cards are ours, not the published ones. To use yours, type them into the{' '}
            <a href={withBase('/exoship/cards/#view=decks')}>deck editor</a>.
          </p>
        </Picker>
      )}
    </div>
  );
}
