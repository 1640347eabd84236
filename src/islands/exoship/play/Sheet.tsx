import type { JSX } from 'preact';
import { success } from '../../../engine/common/result.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { ShareButton } from '../../common/ShareButton.tsx';
import { branchOf, type NewGame } from '../stored/game.ts';
import { gameLink, replayLink } from '../stored/links.ts';
import { gameTitle } from './game-words.ts';
import { Help } from './HowToPlay.tsx';
import { Log } from './Log.tsx';
import { NewGameForm } from './NewGameForm.tsx';
import { fromSave } from './opening.ts';
import { SavedGames } from './SavedGames.tsx';
import type { Session } from './session.ts';

const TITLES = { menu: 'Menu', new: 'New game', saves: 'Saved games', log: 'Game log', help: 'How to play' };
export type SheetName = keyof typeof TITLES;

interface Props {
  name: SheetName;
  session: Session;
  onChange: (name: SheetName | undefined) => void;
}

/** One dialog shows each sheet in turn, and the button that was pressed goes with the last. */
const takeFocus = (sheet: HTMLElement | null): void => sheet?.focus();

/** The menu, and all that it leads to. */
export function Sheet({ name, session, onChange }: Props): JSX.Element {
  const { current } = session;
  const saved = current?.game.saved;
  // A new table takes the focus, which it cannot do until the dialog has closed.
  const open: Session['open'] = (opening) => (onChange(undefined), session.open(opening));
  const begin = (game: NewGame): void => (onChange(undefined), session.begin(game));
  return (
    <Dialog title={TITLES[name]} onClose={() => onChange(undefined)}>
      <div key={name} class="xg-sheet" tabIndex={-1} ref={takeFocus}>
        {name === 'menu' && current && saved && (
          <>
            <p class="muted">
              {gameTitle(saved)}. {saved.seed && `Seed ${saved.seed}. `}Deck: {saved.deck.name}.
            </p>
            <div class="xg-choices">
              {(['new', 'saves', 'log', 'help'] as const).map((sheet) => (
                <button type="button" onClick={() => onChange(sheet)}>
                  {TITLES[sheet]}
                </button>
              ))}
              <button type="button" onClick={() => begin(branchOf(current.game, 0))}>
                Retry this deal
              </button>
              <button type="button" onClick={() => open(success({ ...current, replay: true }))}>
                Watch the replay
              </button>
              <ShareButton label="Share this position" makeLink={() => gameLink(saved)} />
              <ShareButton label="Share a replay" makeLink={() => replayLink(saved)} />
            </div>
          </>
        )}
        {name === 'log' && current && <Log game={current.game} />}
        {name === 'new' && <NewGameForm unsaved={current?.status === 'failed'} onBegin={begin} />}
        {name === 'saves' && <SavedGames playing={current?.slot?.key} onOpen={(key) => open(fromSave(key))} />}
        {name === 'help' && <Help />}
      </div>
    </Dialog>
  );
}
