import type { JSX } from 'preact';
import type { Attack } from '../../../engine/exogorth/rules/attack.ts';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { Die, TokenArt } from './art.tsx';
import { Bars } from './Bars.tsx';

/** What a tap on a die or a token does, given its index. */
export type StripTaps = Record<'die' | 'token', (index: number) => void>;

/** An attack's dice, and the defender's tokens. With `taps`, each is a button. */
export function AttackStrip({ attack, taps }: { attack: Attack; taps?: StripTaps }): JSX.Element {
  const { step, pool, dice, defender, locked, rerolled, scattered } = attack;
  return (
    <div class="go-strip">
      {Array.from({ length: pool }, (_, die) => {
        const face = step === 'reroll' && rerolled.includes(die) ? undefined : dice[die];
        const note = scattered ? 'cancelled' : face && rerolled.includes(die) ? 'rerolled' : undefined;
        const item = (
          <span class="go-item" data-note={note}>
            <Die face={face} />
            <b>{face ?? 'to roll'}</b> {note}
          </span>
        );
        if (!taps) return item;
        return (
          <button
            type="button"
            data-repeats
            aria-label={`Change die ${die + 1}: ${face}`}
            onClick={() => taps.die(die)}
          >
            {item}
          </button>
        );
      })}
      {defender.defense.map((token, index) => {
        const art = <TokenArt token={token} note={locked.includes(index) ? 'locked' : undefined} />;
        if (!taps) return art;
        return (
          <button type="button" onClick={() => taps.token(index)}>
            {art}
          </button>
        );
      })}
    </div>
  );
}

/** What goes under an example's table. It keeps one height whether it holds an attack, odds or nothing. */
export function AttackTray({ picture }: { picture: Pick<Picture, 'attack' | 'odds' | 'tray'> }): JSX.Element | null {
  const { attack, odds, tray } = picture;
  if (!tray && !attack && !odds) return null;
  return (
    <div class="go-tray">
      {attack ? (
        <>
          <span>
            <b>{attack.name}</b>: {attack.damage !== undefined && `${attack.damage} damage, `}
            {attack.defender.hull > 0
              ? `${attack.defender.hull} hull, ${attack.defender.activated ? '' : 'not '}activated`
              : 'destroyed'}
          </span>
          <AttackStrip attack={attack} />
        </>
      ) : odds ? (
        <>
          <Bars distribution={odds} />
          hull lost
        </>
      ) : (
        <span class="muted">No dice in this step</span>
      )}
    </div>
  );
}
