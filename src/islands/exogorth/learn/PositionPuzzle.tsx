import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { named } from '../../../engine/exogorth/examples/overlay.ts';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { mention } from '../../../engine/exogorth/words/names.ts';
import { judgePosition, type PositionJudgement, type PositionTask } from '../../../engine/exogorth/puzzles/position.ts';
import { withMoved } from '../../../engine/exogorth/rules/contact.ts';
import { snapToObstacle } from '../../../engine/exogorth/rules/snap.ts';
import { exogorthsOf, thingOf, type Pose } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCE_1 } from '../../../engine/exogorth/rules/tokens.ts';
import { Board } from '../view/Board.tsx';
import { poseOf, type BoardControls } from '../view/controls.ts';
import { Nudges } from '../view/Nudges.tsx';
import { Attempt, type PuzzleProps } from './Attempt.tsx';
import { surroundingsText } from '../../../engine/exogorth/words/surroundings.ts';

export function PositionPuzzle(props: PuzzleProps<PositionTask>): JSX.Element {
  const { task, view } = props.puzzle;
  const start = thingOf(task.table, task.piece);
  const [pose, setPose] = useState(poseOf(start));
  const [judgement, setJudgement] = useState<PositionJudgement>();
  const table = judgement?.table ?? withMoved(task.table, task.piece, pose);

  const picture: Picture = {
    view,
    pieces: table.pieces.map((piece) => named(table, piece)),
    squadrons: table.squadrons,
    bands: exogorthsOf(table).map((around) => ({ around, reach: DISTANCE_1 })),
    ghosts: task.kind === 'move' ? [start] : [],
    ...judgement?.overlay,
  };

  function snap(to: Pose): Pose {
    return task.kind === 'place' && 'token' in start ? poseOf(snapToObstacle(task.table, { ...start, ...to })) : to;
  }

  function moveTo(to: Pose): void {
    setPose(to);
    setJudgement(undefined);
  }

  const controls: BoardControls = {
    picture,
    selected: task.piece,
    movable: (id) => id === task.piece,
    snap: (_id, to) => snap(to),
    onMove: (_id, to) => moveTo(to),
    onTap: (point) => moveTo(snap({ ...pose, ...point })),
  };

  return (
    <Attempt
      {...props}
      judgement={judgement}
      onCheck={() => setJudgement(judgePosition(task, pose))}
      // A near miss is easier to mend from where it is.
      onRetry={() => moveTo(judgement?.solved ? poseOf(start) : pose)}
    >
      <Board {...controls} />
      <div class="gl-handling needs-script">
        <Nudges {...controls} />
        <p class="muted">Drag {mention(table, task.piece)}, or tap where it should go.</p>
      </div>
      <p class="visually-hidden" role="status">
        {surroundingsText(table, thingOf(table, task.piece))}
      </p>
    </Attempt>
  );
}
