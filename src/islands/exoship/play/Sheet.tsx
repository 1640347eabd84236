import type { JSX } from 'preact';
import { Dialog } from '../../common/Dialog.tsx';
import { retryOf, type NewGame } from '../stored/game.ts';
import { Help } from './HowToPlay.tsx';
import { Log } from './Log.tsx';
import { Menu, MENU_ITEMS, type MenuItem } from './Menu.tsx';
import { NewGameForm } from './NewGameForm.tsx';
import { fromSave } from './opening.ts';
import { SavedGames } from './SavedGames.tsx';
import type { Session } from './session.ts';

export type SheetName = MenuItem | 'menu';

interface Props {
  name: SheetName;
  session: Session;
  onChange: (name: SheetName | undefined) => void;
}

/** One dialog shows each sheet in turn, and the button that was pressed goes with the last. */
function takeFocus(sheet: HTMLElement | null): void {
  sheet?.focus();
}

/** The menu, and all that it leads to. */
export function Sheet({ name, session, onChange }: Props): JSX.Element {
  const { current, open, setWatching } = session;

  // A new table takes the focus, which it cannot do until the dialog has closed.
  const closeThen = (work: () => void): void => (onChange(undefined), work());
  const begin = (game: NewGame): void => closeThen(() => session.begin(game));

  function choose(item: MenuItem): void {
    if (item === 'retry' && current) begin(retryOf(current.game.saved));
    else if (item === 'replay') closeThen(() => setWatching(true));
    else onChange(item);
  }

  return (
    <Dialog title={name === 'menu' ? 'Menu' : MENU_ITEMS[name]} onClose={() => onChange(undefined)}>
      <div key={name} class="xg-sheet" tabIndex={-1} ref={takeFocus}>
        {name === 'menu' && current && <Menu saved={current.game.saved} onChoose={choose} />}
        {name === 'log' && current && <Log game={current.game} />}
        {name === 'new' && <NewGameForm unsaved={current?.status === 'failed'} onBegin={begin} />}
        {name === 'saves' && (
          <SavedGames playing={current?.slot?.key} onOpen={(key) => closeThen(() => open(fromSave(key)))} />
        )}
        {name === 'help' && <Help />}
      </div>
    </Dialog>
  );
}
