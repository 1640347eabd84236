import type { JSX } from 'preact';
import type { Line } from '../../../engine/common/frames.ts';
import type { Move } from '../../../engine/exoship/rules/state.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { Cited } from './Cited.tsx';

interface Props {
  move: Move;
  warning: Line;
  onYes: () => void;
  onNo: () => void;
}

export function AskFirst({ move, warning, onYes, onNo }: Props): JSX.Element {
  return (
    <Dialog title="Are you sure?" onClose={onNo}>
      <p>
        <Cited line={warning} />
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={onNo}>
          Go back
        </button>
        <button type="button" onClick={onYes}>
          {move.type === 'end' ? 'End the round anyway' : 'Turn back anyway'}
        </button>
      </div>
    </Dialog>
  );
}
