import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { PARTS, pictureOf, type Focus, type Part } from '../../../engine/exoship/examples/picture.ts';
import type { Beat, Outcome } from '../../../engine/exoship/rules/events.ts';
import { forecast, preview } from '../../../engine/exoship/rules/forecast.ts';
import { inPlay, seatOf } from '../../../engine/exoship/rules/grid.ts';
import { legalMoves } from '../../../engine/exoship/rules/moves.ts';
import type { FounderId, Move } from '../../../engine/exoship/rules/state.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';
import { previewText } from '../../../engine/exoship/words/outlook.ts';
import { Lines } from '../../common/Lines.tsx';
import { Board, rowsFor } from '../view/Board.tsx';
import { Inspect, inspectors, type Inspected } from '../view/Inspect.tsx';
import { Seats } from '../view/Seats.tsx';
import { AskFirst } from './AskFirst.tsx';
import { Cited } from './Cited.tsx';
import { useKeptFocus } from './keep-focus.ts';
import { Offers } from './Offers.tsx';
import { Outlook } from './Outlook.tsx';
import { isRefused, offersFor, onwardOffer, tapIntent, targetsFor, type Intent } from './picking.ts';
import { usePlayback } from './playback.ts';
import { nextControl, previewedMove, previewFirst, type Control } from './previewing.ts';
import { Prompt } from './Prompt.tsx';
import { previewPicture, tablePicture } from './table-picture.ts';
import './table.css';
import { Telling } from './Telling.tsx';
import { useAttempt } from './use-attempt.ts';

/** A control, a part of the board, or each control in turn on the way to a move. */
export type Pointer = Control | { focus: Focus } | { move: Move };

interface Props {
  /** The position, and the events that led to it. Each new object is animated and narrated. */
  outcome: Outcome;
  onMove: (move: Move, outcome: Outcome) => void;
  /** Shown once the outcome's animation is over. */
  afterwards?: ComponentChildren;
  /** Takes the place of the prompt, also once the animation is over. */
  message?: ComponentChildren;
  /** More to say as this beat is played out. The animation waits there for the player. */
  noteFor?: (beat: Beat) => ComponentChildren;
  /** Takes the place of the last move's lines, and shows only beside the board. */
  log?: ComponentChildren;
  /** Shows only these parts of the board. Without `threats` there is no look-ahead. */
  parts?: readonly Part[];
  /** The founder that a hint names. */
  pointAt?: FounderId | null;
  point?: Pointer;
  /** Cards can be inspected, but not played. */
  locked?: boolean;
  /** A lesson or puzzle has its own goal: the game's is not urged, and no move is questioned. */
  ownGoal?: boolean;
  /** More controls, beside End round. A picked card or a refusal hides the message, until `clear` is called. */
  children?: (table: { showsMessage: boolean; clear: () => void }) => ComponentChildren;
}

/** The playable table: a position in, legal moves out. It saves nothing. */
export function Table(props: Props): JSX.Element {
  const { outcome, onMove, afterwards, message, log, parts = PARTS, pointAt, point, locked, ownGoal, children } = props;
  const { state } = outcome;
  const root = useRef<HTMLDivElement>(null);
  const focus = useKeptFocus(root);
  const playback = usePlayback(outcome, props.noteFor);
  const { shot, skip } = playback;
  const { picked, refusal, asking, follow, drop } = useAttempt(outcome, onMove);
  const [inspected, inspect] = useState<Inspected>();
  const faces = useMemo(() => facesOf(state.deck), [state.deck]);
  const ahead = useMemo(() => forecast(state), [state]);
  const resting = useMemo(() => tablePicture(outcome, ahead), [outcome]);

  const playable = !shot && !locked && !state.ending;
  const pointer = !point || shot ? undefined : 'move' in point ? nextControl(state, picked, point.move) : point;
  const pointed: Partial<{ founder: FounderId; button: string; focus: Focus }> = pointer ?? {};
  const { picture, previewed } = useMemo(() => {
    if (shot) return { picture: pictureOf(shot.beat.state, [shot.beat]) };
    const move = previewedMove(state, picked);
    const shown = move && preview(state, move);
    if (shown) return { picture: previewPicture(state, shown), previewed: previewText(state, move, shown) };
    return { picture: pointed.focus ? { ...resting, focus: pointed.focus } : resting };
  }, [resting, shot, picked, pointed.focus]);
  // A button's name tells how things stand, unless the preview has put another card under it.
  const seated =
    previewed && `${inPlay(picture.grid)}` === `${inPlay(state.grid)}` && !picked?.move ? resting : picture;
  const rows = rowsFor([picture, resting, ...(shot ? playback.shots.map(({ beat }) => beat.state) : [])]);

  const targets = playable && !picked?.move ? targetsFor(state, picked) : new Map<FounderId, string>();
  if (typeof pointAt === 'number' && !picked && !shot) targets.set(pointAt, 'Hint');
  const highlights = { picked: picked?.founder, targets, pointed: pointed.founder };
  const onward = onwardOffer(state);
  const urged = playable && (legalMoves(state).length === 1 || ahead?.ending?.won);
  const showsMessage = Boolean(message) && !shot && !picked && !refusal;
  const isIdle = !shot && !picked && !refusal && !showsMessage;
  const act = (intent: Intent): void => follow(previewFirst(state, picked, intent), ownGoal);

  function tap(founder: FounderId, { detail: clicks }: MouseEvent): void {
    if (shot) return skip();
    if (!playable) return inspect({ founders: [founder] });
    if (!seatOf(state.grid, founder)) return drop();
    const intent = tapIntent(state, picked, founder);
    // From the keyboard, go straight to what the founder can do.
    const offers = 'pick' in intent ? offersFor(state, intent.pick) : [];
    if (clicks === 0 && offers.some((offer) => !isRefused(state, offer))) focus.advance();
    act(intent);
  }

  function sideButton(): JSX.Element | false {
    const visible = picked ? [picked.founder] : [...inPlay(state.grid), ...state.stack.slice(0, 1)];
    const reads = picked || (state.pending && !showsMessage);
    return (
      (reads || (isIdle && playback.shots.length > 1)) && (
        <button type="button" class="quiet" onClick={() => (reads ? inspect({ founders: visible }) : playback.show(0))}>
          {reads ? 'Both faces' : 'Recap'}
        </button>
      )
    );
  }

  return (
    <div class="xt" ref={root} onKeyDown={({ key }) => key === 'Escape' && !inspected && drop()}>
      <div class="xt-layout" data-rows={Math.min(rows, 4)} style={`--rows:${rows}`}>
        <Board
          {...{ faces, picture, parts, rows, ...highlights, ...inspectors(faces, picture, inspect) }}
          ahead={!shot && picture.phase === 'Action'}
        >
          <Seats faces={faces} picture={seated} {...highlights} onTap={tap} />
        </Board>
        <div class="xt-side">
          <div class="xt-console">
            <div class="xt-talk" hidden={Boolean(shot)}>
              {!shot && sideButton()}
              <div aria-live="polite">
                {refusal && (
                  <p class="notice bad">
                    <Cited line={refusal} />
                  </p>
                )}
                {!shot && !showsMessage && (
                  <Prompt {...{ state, picked, previewed, ahead, ownGoal }} brief={Boolean(refusal)} />
                )}
                {isIdle && playable && ahead && parts.includes('threats') && <Outlook state={state} ahead={ahead} />}
                <div hidden={!showsMessage}>{!shot && message}</div>
              </div>
            </div>
            {shot && <Telling playback={playback} note={props.noteFor?.(shot.beat)} />}
            {playable && <Offers state={state} picked={picked} pointed={pointed.button} onIntent={act} />}
          </div>
          <div class="xt-bar">
            {children?.({ showsMessage, clear: () => (skip(), drop()) })}
            {!locked && !state.ending && (
              <button
                key="onward"
                type="button"
                class={urged ? 'xt-onward primary' : 'xt-onward'}
                aria-disabled={Boolean(shot) || isRefused(state, onward)}
                data-pointed={onward.label === pointed.button || undefined}
                onClick={() => (shot ? skip() : act(onward))}
              >
                {onward.label}
              </button>
            )}
          </div>
          {log && <div class="xt-log">{log}</div>}
          <div class={log ? 'visually-hidden' : 'xt-recent'} aria-live="polite">
            {log ? narrate(outcome.beats).map(({ text }) => `${text} `) : <Lines lines={narrate(outcome.beats)} />}
          </div>
        </div>
      </div>
      {!shot && afterwards}
      {inspected && (
        <Inspect faces={faces} picture={picture} inspected={inspected} onClose={() => inspect(undefined)} />
      )}
      {asking && <AskFirst {...asking} onYes={() => follow(asking, true)} onNo={drop} />}
    </div>
  );
}
