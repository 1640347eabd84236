import type { JSX } from 'preact';
import { nameOf } from '../../../engine/exoship/rules/state.ts';
import { BackupLink } from '../../common/BackupLink.tsx';
import type { Slot } from '../../common/collection.ts';
import { download } from '../../common/download.ts';
import { PickButton, type Option } from './Picker.tsx';
import { POSITIONS, type Kept } from './position.ts';

export const downloadDamaged = (text: string): void => download('damaged-position.json', text);

/** Offers every stored position but the one in `own`. */
export function OtherPositions(props: { own?: Slot; onOpen: (kept: Kept & { slot: Slot }) => void }): JSX.Element {
  const options = (): Option[] =>
    POSITIONS.list().flatMap(({ slot, value }) => {
      if (slot.key === props.own?.key) return [];
      if (!value.ok)
        return { name: 'Cannot be opened', detail: 'Download it', onPick: () => downloadDamaged(slot.text) };
      const { position } = value.value;
      const names = position.start.grid.flat().map(({ founder }) => nameOf(position, founder));
      const onPick = (): void => props.onOpen({ ...value.value, slot });
      return { name: `Round ${position.start.round}`, detail: names.join(', ') || 'An empty grid', onPick };
    });
  return (
    <PickButton label="Your other positions" title="Your other positions" options={options}>
      <p>When a link or another tab takes a position’s place, it is kept here.</p>
      <BackupLink />
    </PickButton>
  );
}
