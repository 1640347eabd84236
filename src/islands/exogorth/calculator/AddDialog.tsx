import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { freshSquadron, PRESETS, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { PLAYERS } from '../../../engine/exogorth/rules/constants.ts';
import { MAX_PIECES } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { exogorthsOf, withThing } from '../../../engine/exogorth/rules/table.ts';
import { TOKEN_IDS, TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { SquadronField } from '../odds/SquadronField.tsx';
import { thingsOf, type Thing } from '../view/controls.ts';
import { PieceArt } from '../view/PieceArt.tsx';
import type { Desk } from './desk.ts';
import { newPiece, newSquadron } from './edits.ts';

function Picture({ token }: { token: TokenId }): JSX.Element {
  const size = Math.max(64, TOKENS[token].width, TOKENS[token].height) + 8;
  return (
    <svg class="gt" viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`} aria-hidden="true">
      <PieceArt piece={{ id: token, token, x: 0, y: 0, angle: 0 }} />
    </svg>
  );
}

export function AddDialog({ work: { table }, change, centre, onClose }: Desk & { onClose: () => void }): JSX.Element {
  const [preset, setPreset] = useState(PRESETS[0] as Preset);
  const bothInPlay = exogorthsOf(table).length >= MAX_EXOGORTHS;
  function add(thing: Thing): void {
    const selection = 'token' in thing ? { picked: { id: thing.id } } : { target: thing.id, picked: undefined };
    change(() => ({ table: withThing(table, thing), log: [], ...selection }));
    onClose();
  }
  return (
    <Dialog title="Add a piece" onClose={onClose}>
      {thingsOf(table).length >= MAX_PIECES ? (
        <p class="notice warn">A scene holds at most {MAX_PIECES} pieces. Remove one first.</p>
      ) : (
        <div class="stack">
          <SquadronField preset={preset} onPick={setPreset} />
          <div class="calc-even">
            {PLAYERS.map((owner) => (
              <button
                type="button"
                class="primary"
                onClick={() => add(newSquadron(table, freshSquadron(preset), owner, centre()))}
              >
                For {owner} player
              </button>
            ))}
          </div>
          <div class="calc-tokens">
            {TOKEN_IDS.map((token) => {
              const { kind, name, width, height } = TOKENS[token];
              return (
                <button
                  type="button"
                  disabled={kind === 'exogorth' && bothInPlay}
                  onClick={() => add(newPiece(table, token, centre()))}
                >
                  <Picture token={token} />
                  {name} <span class="visually-hidden">{`${width} by ${height} mm`}</span>
                </button>
              );
            })}
          </div>
          {bothInPlay && <p class="muted">Both exogorths are on the table.</p>}
        </div>
      )}
    </Dialog>
  );
}
