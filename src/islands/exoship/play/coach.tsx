// The coach of a first game. use-coach.ts loads it only for a game that has one.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FIRST_GAME } from '../../../engine/exoship/puzzles/lesson-deck.ts';
import type { Beat } from '../../../engine/exoship/rules/events.ts';
import { tipAtRest, tipOnTheWay, type Tip } from '../../../engine/exoship/words/coaching.ts';
import { markSolved } from '../../common/learn/progress.ts';
import { RuleLink } from '../../common/RuleLink.tsx';
import type { Game } from '../stored/game.ts';
import './coach.css';
import type { Session } from './session.ts';

interface Props {
  tip: Tip;
  update: Session['update'];
  /** It has a button of its own to put it away. */
  closable?: boolean;
}

/** A tip counts as told once it has been on show and goes, for whatever reason. */
function CoachTip({ tip: { topic, text, rule }, update, closable }: Props): JSX.Element {
  function told(): void {
    update((game) => {
      const { coached } = game.saved;
      if (!coached || coached.includes(topic)) return game;
      return { ...game, saved: { ...game.saved, coached: [...coached, topic] } };
    });
  }
  useLayoutEffect(() => told, []);
  return (
    <div class="xg-coach" data-topic={topic}>
      <p>
        <b>Coach</b> {text} <RuleLink rule={rule} brief />
      </p>
      {closable && (
        <button type="button" onClick={told}>
          Got it
        </button>
      )}
    </div>
  );
}

/** For the Table's props of the same names. */
export interface Coaching {
  message?: JSX.Element;
  noteFor?: (beat: Beat) => JSX.Element | undefined;
}

export function coaching({ saved: { coached = [], moves }, shown }: Game, update: Session['update']): Coaching {
  const resting = tipAtRest(shown, coached);
  return {
    message: resting && <CoachTip key={`${resting.topic} ${moves.length}`} tip={resting} update={update} closable />,
    noteFor(beat) {
      const tip = tipOnTheWay(shown, beat, coached);
      return tip && <CoachTip key={tip.topic} tip={tip} update={update} />;
    },
  };
}

/** Ticks the last stop of the course. */
export const graduate = (): boolean => markSolved('exoship', FIRST_GAME.id);
