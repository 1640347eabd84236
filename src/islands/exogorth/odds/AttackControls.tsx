import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../../engine/common/words.ts';
import { advise } from '../../../engine/exogorth/rules/advice.ts';
import { adviceLines, moveText } from '../../../engine/exogorth/words/advice-lines.ts';
import { attackChoices, diceToRoll, type Attack, type AttackMove } from '../../../engine/exogorth/rules/attack.ts';
import { FACES, type Face } from '../../../engine/exogorth/rules/dice.ts';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { Lines } from '../../common/Lines.tsx';
import { Die } from './art.tsx';
import { AttackStrip, type StripTaps } from './AttackTray.tsx';
import './odds.css';

interface Props {
  attack: Attack;
  /** The dice of the attacks that the same squadron has still to face. */
  later: readonly number[];
  tactics: Tactics;
  /** The dice entered so far, of a roll that is not yet whole. */
  faces: readonly Face[];
  onFaces: (faces: readonly Face[]) => void;
  onMove: (move: AttackMove) => void;
  /** Offers to roll the dice, for a caller that has a seed. */
  onRoll?: () => void;
  /** Makes the dice and tokens buttons, once the dice are rolled. */
  taps?: StripTaps;
}

function Decision({ attack, later, tactics, onMove }: Props): JSX.Element {
  const { move: advised } = advise(attack, later, tactics);
  const best = advised && moveText(attack, advised);
  // The best comes first. Two like tokens make two moves that are one choice.
  const choices = new Map(
    [...(advised ? [advised] : []), ...attackChoices(attack)].map((move) => [moveText(attack, move), move]),
  );
  return (
    <>
      <div class="go-advice" role="status">
        <Lines lines={adviceLines(attack, later, tactics)} />
      </div>
      <div class="row" role="group" aria-label={`The ${attack.step === 'lock' ? 'attacker' : 'defender'}’s choice`}>
        {[...choices].map(([text, move]) => (
          <button key={text} type="button" class={text === best ? 'primary' : undefined} onClick={() => onMove(move)}>
            {capitalised(text)}
          </button>
        ))}
      </div>
    </>
  );
}

/** Takes one attack from its roll to its damage, with advice at each choice. */
export function AttackControls(props: Props): JSX.Element {
  const { attack, faces, onFaces, onMove, onRoll, taps } = props;
  const root = useRef<HTMLDivElement>(null);
  const count = diceToRoll(attack);

  // The button that was pressed is about to go, and the keyboard must not lose its place with it.
  const keepFocus = (): void => root.current?.focus({ preventScroll: true });
  const play = (move: AttackMove): void => (keepFocus(), onMove(move));
  function enter(face: Face): void {
    if (faces.length + 1 < count) onFaces([...faces, face]);
    else play({ type: 'roll', faces: [...faces, face] });
  }

  return (
    <div class="stack go-controls" ref={root} tabIndex={-1}>
      <AttackStrip
        attack={attack.step === 'roll' ? { ...attack, dice: faces } : attack}
        taps={count > 0 ? undefined : taps}
      />
      {count > 0 ? (
        <>
          <fieldset class="go-choices">
            <legend aria-live="polite">
              {count > 1
                ? `What does ${attack.step === 'reroll' ? 'rerolled ' : ''}die ${faces.length + 1} of ${count} show?`
                : 'What does the rerolled die show?'}
            </legend>
            <div data-repeats>
              {FACES.map((face) => (
                <button type="button" onClick={() => enter(face)}>
                  <Die face={face} />
                  {capitalised(face)}
                </button>
              ))}
            </div>
          </fieldset>
          <div class="row">
            {onRoll && (
              <button type="button" class="primary" onClick={() => (keepFocus(), onRoll())}>
                Roll for me
              </button>
            )}
            {faces.length > 0 && (
              <button type="button" class="quiet" onClick={() => (keepFocus(), onFaces([]))}>
                Clear the dice
              </button>
            )}
          </div>
        </>
      ) : (
        attack.step !== 'done' && <Decision {...props} onMove={play} />
      )}
    </div>
  );
}
