import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readNumber } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { Choice } from '../../common/Choice.tsx';
import { findThing, poseOf, type BoardControls } from '../view/controls.ts';
import { TypedField } from './fields.tsx';
import { readLength, showLength, type Unit } from './lengths.ts';

const UNIT_OPTIONS = [
  ['mm', 'mm'],
  ['in', 'inches'],
] as const;

// Outlives the panel, so that the choice holds from one piece to the next.
let lastUnit: Unit = 'mm';

/** Moves the selected piece by typing where its centre is. */
export function Position({ controls, area }: { controls: BoardControls; area: Table['area'] }): JSX.Element | null {
  const [unit, setUnit] = useState(lastUnit);
  const thing = findThing(controls.picture, controls.selected);
  if (!thing) return null;
  const pose = poseOf(thing);
  const moveTo = (part: Partial<typeof pose>): undefined => void controls.onMove(thing.id, { ...pose, ...part }, true);
  const lengthField = (label: string, axis: 'x' | 'y', most: number): JSX.Element => (
    <TypedField
      numeric
      label={label}
      value={showLength(pose[axis], unit)}
      onEnter={(text) => {
        const length = readLength(text, unit);
        if (length === undefined || length < 0 || length > most + 1e-6)
          return `Type a number from 0 to ${showLength(most, unit)}.`;
        return moveTo({ [axis]: length });
      }}
    />
  );
  return (
    <div class="calc-fields" key={thing.id}>
      {lengthField('From left', 'x', area.width)}
      {lengthField('From top', 'y', area.height)}
      <Choice label="Unit" value={unit} options={UNIT_OPTIONS} onChange={(next) => setUnit((lastUnit = next))} />
      {'angle' in thing && (
        <TypedField
          numeric
          label="Angle (°)"
          value={String(Number(pose.angle.toFixed(1)))}
          onEnter={(text) => {
            const angle = readNumber(text.replace('°', ''));
            return angle === undefined || Math.abs(angle) > 360 ? 'Type a number from −360 to 360.' : moveTo({ angle });
          }}
        />
      )}
    </div>
  );
}
