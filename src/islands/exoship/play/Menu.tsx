import type { JSX } from 'preact';
import { Dialog } from '../../common/Dialog.tsx';
import { gameTitle } from './game.ts';
import type { SavedGame } from './saved-game.ts';
import { SharePosition, ShareReplay } from './Sharing.tsx';

const ITEMS = {
  new: 'New game',
  saves: 'Saved games',
  log: 'Game log',
  help: 'How to play',
  retry: 'Retry this deal',
  replay: 'Watch the replay',
};
export type MenuItem = keyof typeof ITEMS;

interface Props {
  saved: SavedGame;
  onChoose: (item: MenuItem) => void;
  onClose: () => void;
}

export function Menu({ saved, onChoose, onClose }: Props): JSX.Element {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <p class="muted">
        {gameTitle(saved)}. {saved.title && saved.seed && `Seed ${saved.seed}. `}Deck: {saved.deck.name}.
      </p>
      <div class="xg-choices">
        {Object.entries(ITEMS).map(([item, label]) => (
          <button type="button" onClick={() => onChoose(item as MenuItem)}>
            {label}
          </button>
        ))}
        <SharePosition saved={saved} />
        <ShareReplay saved={saved} />
      </div>
    </Dialog>
  );
}
