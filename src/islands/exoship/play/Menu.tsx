import type { JSX } from 'preact';
import { gameTitle } from './game-words.ts';
import type { SavedGame } from '../stored/saved-game.ts';
import { SharePosition, ShareReplay } from './Sharing.tsx';

export const MENU_ITEMS = {
  new: 'New game',
  saves: 'Saved games',
  log: 'Game log',
  help: 'How to play',
  retry: 'Retry this deal',
  replay: 'Watch the replay',
};
export type MenuItem = keyof typeof MENU_ITEMS;

interface Props {
  saved: SavedGame;
  onChoose: (item: MenuItem) => void;
}

export function Menu({ saved, onChoose }: Props): JSX.Element {
  return (
    <>
      <p class="muted">
        {gameTitle(saved)}. {saved.title && saved.seed && `Seed ${saved.seed}. `}Deck: {saved.deck.name}.
      </p>
      <div class="xg-choices">
        {Object.entries(MENU_ITEMS).map(([item, label]) => (
          <button type="button" onClick={() => onChoose(item as MenuItem)}>
            {label}
          </button>
        ))}
        <SharePosition saved={saved} />
        <ShareReplay saved={saved} />
      </div>
    </>
  );
}
