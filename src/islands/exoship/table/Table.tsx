import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Line } from '../../../engine/common/frames.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { warningFor } from '../../../engine/exoship/words/advice.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { forecast } from '../../../engine/exoship/rules/forecast.ts';
import { inPlay } from '../../../engine/exoship/rules/grid.ts';
import { legalMoves } from '../../../engine/exoship/rules/moves.ts';
import { narrateRefusal } from '../../../engine/exoship/words/narrate-refusal.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';
import { apply } from '../../../engine/exoship/rules/play.ts';
import { nameOf, stopAt, type FounderId, type Move } from '../../../engine/exoship/rules/state.ts';
import { Lines } from '../../common/Lines.tsx';
import { Board } from '../view/Board.tsx';
import { AskFirst } from './AskFirst.tsx';
import { Cited } from './Cited.tsx';
import { Inspect, type Inspected } from './Inspect.tsx';
import { useKeptFocus } from './keep-focus.ts';
import { Offers } from './Offers.tsx';
import { isRefused, offersFor, onwardOffer, tapIntent, targetsFor, type Intent, type Picked } from './picking.ts';
import { usePlayback } from './playback.ts';
import { Prompt } from './Prompt.tsx';
import { Seats } from './Seats.tsx';
import { tablePicture } from './table-picture.ts';
import './table.css';

interface Props {
  /** The position, and the events that led to it. Each new object is animated and narrated. */
  outcome: Outcome;
  onMove: (move: Move, outcome: Outcome) => void;
  /** Shown once the outcome's animation is over. */
  afterwards?: ComponentChildren;
  /** Takes the place of the prompt, also once the animation is over. */
  message?: ComponentChildren;
  pointAt?: FounderId | null;
  /** Cards can be inspected, but not played. */
  locked?: boolean;
  /** A lesson or puzzle has its own goal: the game's is not urged, and no move is questioned. */
  ownGoal?: boolean;
  /** More controls, beside End round. A picked card or a refusal hides the message, until `clear` is called. */
  children?: (table: { showsMessage: boolean; clear: () => void }) => ComponentChildren;
}

/** A move under way. It belongs to one outcome, and lapses with it. */
interface Attempt {
  outcome: Outcome;
  picked?: Picked;
  refusal?: Line;
  asking?: { move: Move; warning: Line };
}

/** The playable table: a position in, legal moves out. It saves nothing. */
export function Table(props: Props): JSX.Element {
  const { outcome, onMove, afterwards, message, pointAt, locked, ownGoal, children } = props;
  const { state } = outcome;
  const root = useRef<HTMLDivElement>(null);
  const focus = useKeptFocus(root);
  const { shot, skip } = usePlayback(outcome);
  const [attempt, setAttempt] = useState<Attempt>({ outcome });
  const [inspected, inspect] = useState<Inspected>();
  const { picked, refusal, asking }: Attempt = attempt.outcome === outcome ? attempt : { outcome };
  const faces = useMemo(() => facesOf(state.deck), [state.deck]);
  const ahead = useMemo(() => forecast(state), [state]);
  const picture = useMemo(() => tablePicture(outcome, shot, ahead), [outcome, shot]);

  const playable = !shot && !locked && !state.ending;
  const targets = playable ? targetsFor(state, picked) : new Map<FounderId, string>();
  if (typeof pointAt === 'number' && !picked && !shot) targets.set(pointAt, 'Hint');
  const onward = onwardOffer(state);
  const urged = playable && (legalMoves(state).length === 1 || ahead?.ending?.won);
  const visible = [...inPlay(picture.grid), ...state.stack.slice(0, 1)];
  const showsMessage = Boolean(message) && !shot && !picked && !refusal;

  function follow(intent: Intent, confirmed = ownGoal): void {
    if ('pick' in intent) return setAttempt({ outcome, picked: intent.pick });
    const { move } = intent;
    const applied = apply(state, move);
    if (!applied.ok) return setAttempt({ outcome, refusal: narrateRefusal(state, applied.refusal) });
    const warning = confirmed ? undefined : warningFor(state, move);
    setAttempt({ outcome, asking: warning && { move, warning } });
    if (!warning) onMove(move, { state: applied.state, beats: applied.beats });
  }

  function tap(founder: FounderId, { detail: clicks }: MouseEvent): void {
    if (shot) return skip();
    if (!playable) return inspect({ founders: [founder] });
    const intent = tapIntent(state, picked, founder);
    // From the keyboard, go straight to what the founder can do.
    const offers = 'pick' in intent ? offersFor(state, intent.pick) : [];
    if (clicks === 0 && offers.some((offer) => !isRefused(state, offer))) focus.advance();
    follow(intent);
  }

  return (
    <div class="xt" ref={root} onKeyDown={({ key }) => key === 'Escape' && !inspected && setAttempt({ outcome })}>
      <div class="xt-layout">
        <Board
          faces={faces}
          picture={picture}
          ahead={!shot && picture.phase === 'Action'}
          coverStop={(place) => (
            <button
              type="button"
              class="xt-cover"
              aria-label={`Round ${place + 1}: ${stopAt(state, place).name}`}
              onClick={() => inspect({ place })}
            />
          )}
        >
          {state.stack.slice(0, 1).map((top) => (
            <button
              type="button"
              class="xs-at xs-stack xt-cover"
              aria-label={`Top of the stack: ${nameOf(state, top)}`}
              onClick={() => inspect({ founders: [top] })}
            />
          ))}
          <Seats faces={faces} picture={picture} picked={picked?.founder} targets={targets} onTap={tap} />
        </Board>
        <div>
          <div class="xt-console">
            <div class="xt-talk">
              {shot && <p aria-hidden="true">{narrate(shot.slice(-2)).map(({ text }) => `${text} `)}</p>}
              <div aria-live="polite">
                {refusal && (
                  <p class="notice bad">
                    <Cited line={refusal} />
                  </p>
                )}
                {!shot && !showsMessage && (
                  <Prompt state={state} picked={picked} ahead={ahead} brief={Boolean(refusal)} ownGoal={ownGoal} />
                )}
                <div hidden={!showsMessage}>{!shot && message}</div>
              </div>
              {!shot && (picked || (state.pending && !showsMessage)) && (
                <button
                  type="button"
                  class="quiet"
                  onClick={() => inspect({ founders: picked ? [picked.founder] : visible })}
                >
                  Both faces
                </button>
              )}
            </div>
            <div class="xt-offers">
              {shot && (
                <button key="skip" type="button" onClick={skip}>
                  Skip
                </button>
              )}
              {playable && <Offers state={state} picked={picked} onIntent={follow} />}
            </div>
          </div>
          <div class="xt-bar">
            {children?.({ showsMessage, clear: () => (skip(), setAttempt({ outcome })) })}
            {!locked && !state.ending && (
              <button
                key="onward"
                type="button"
                class={urged ? 'xt-onward primary' : 'xt-onward'}
                aria-disabled={Boolean(shot) || isRefused(state, onward)}
                onClick={() => (shot ? skip() : follow(onward))}
              >
                {onward.label}
              </button>
            )}
          </div>
          <div class="xt-recent" aria-live="polite">
            <Lines lines={narrate(outcome.beats)} />
          </div>
        </div>
      </div>
      {!shot && afterwards}
      {inspected && (
        <Inspect faces={faces} picture={picture} inspected={inspected} onClose={() => inspect(undefined)} />
      )}
      {asking && <AskFirst {...asking} onYes={() => follow(asking, true)} onNo={() => setAttempt({ outcome })} />}
    </div>
  );
}
