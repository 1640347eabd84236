import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_PIECES } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { freshSquadron, presetOf, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { exogorthsOf, type Table } from '../../../engine/exogorth/rules/table.ts';
import { TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';
import { Notice } from '../../common/Notice.tsx';
import { SquadronSearch } from '../odds/SquadronSearch.tsx';
import { useFleetSquadrons } from '../stored/fleet.ts';
import { recentSquadrons } from '../stored/recent-squadrons.ts';
import { thingsOf } from '../view/controls.ts';
import type { Desk } from './desk.ts';
import { likelyOwner, nextShape, RARE, traySquadrons, USUAL } from './stock.ts';
import { Thumbnail, Tray } from './Tray.tsx';
import { useAdding, type Maker } from './use-adding.ts';

function refusalOf(table: Table, token?: TokenId): string | undefined {
  if (thingsOf(table).length >= MAX_PIECES) return `A scene holds at most ${MAX_PIECES} pieces. Remove one first.`;
  const isThird = token && TOKENS[token].kind === 'exogorth' && exogorthsOf(table).length >= MAX_EXOGORTHS;
  return isThird ? 'Both exogorths are on the table.' : undefined;
}

/** Every piece, and the squadrons most likely to be wanted. A tap or a drag puts one on the table. */
export function AddTray({ onAdded, ...desk }: Desk & { onAdded: () => void }): JSX.Element {
  const { table } = desk.work;
  const fleet = useFleetSquadrons();
  // Undefined in the page's own HTML, which is spared the pictures: the script has them too.
  const [recent, setRecent] = useState<Preset[]>();
  const [searching, setSearching] = useState(false);
  const [refused, setRefused] = useState<{ table: Table; why: string }>();
  useLayoutEffect(() => setRecent(recentSquadrons()), [searching]);
  const { add, handlersFor } = useAdding(desk, onAdded);

  function unlessRefused<Handlers>(
    handlers: Handlers,
    token?: TokenId,
  ): Handlers | JSX.HTMLAttributes<HTMLButtonElement> {
    const why = refusalOf(table, token);
    return why ? { 'aria-disabled': true, onClick: () => setRefused({ table, why }) } : handlers;
  }
  const makerOf =
    (preset: Preset): Maker =>
    ({ newSquadron }, near) =>
      newSquadron(table, freshSquadron(preset), likelyOwner(table, preset), near);

  function pieceButton([label, first]: [string, TokenId]): JSX.Element {
    const token = nextShape(table, first);
    const handlers = handlersFor(({ newPiece }, near) => newPiece(table, token, near));
    return (
      <button key={label} type="button" aria-label={`Add ${label}`} {...unlessRefused(handlers, token)}>
        {recent ? <Thumbnail of={{ token }} /> : <svg />}
        <span>{label}</span>
      </button>
    );
  }
  function squadronButton(preset: Preset): JSX.Element {
    const { name } = preset;
    const owned = fleet.find((each) => each.preset === preset)?.count ?? 0;
    const left = owned && owned - table.squadrons.filter((each) => presetOf(each) === preset).length;
    return (
      <button
        key={name}
        type="button"
        title={name}
        aria-label={`Add ${name}${left > 0 ? `, ${left} left in your fleet` : ''}`}
        data-left={left > 0 ? left : undefined}
        {...unlessRefused(handlersFor(makerOf(preset)))}
      >
        {recent ? <Thumbnail of={{ owner: likelyOwner(table, preset) }} /> : <svg />}
        <span>{name}</span>
      </button>
    );
  }

  const finder = (
    <button
      type="button"
      class="calc-find"
      aria-label="Add any squadron"
      aria-haspopup="dialog"
      {...unlessRefused({ onClick: () => setSearching(true) })}
    >
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d="M9 3a6 6 0 1 0 0 12A6 6 0 0 0 9 3m4.5 10.5L18 18" />
      </svg>
      <span>Squadron</span>
    </button>
  );
  const squadrons = traySquadrons(
    fleet.map(({ preset }) => preset),
    recent ?? [],
  );
  return (
    <>
      <Tray end={finder}>
        {Object.entries(USUAL).map(pieceButton)}
        {squadrons.map(squadronButton)}
        {Object.entries(RARE).map(pieceButton)}
      </Tray>
      <Notice tone="warn" message={refused?.table === table && refused.why} />
      {searching && <SquadronSearch onPick={(preset) => add(makerOf(preset))} onClose={() => setSearching(false)} />}
    </>
  );
}
