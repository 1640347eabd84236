import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EDITIONS } from '../../../engine/exogorth/rules/constants.ts';
import { tableFault } from '../../../engine/exogorth/formats/scene-file.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { AREAS } from '../../../engine/exogorth/rules/tokens.ts';
import { Choice } from '../../common/Choice.tsx';
import { Notice } from '../../common/Notice.tsx';
import type { Desk } from './desk.ts';
import { showLength } from './lengths.ts';

const areaName = ({ width, height }: Table['area']): string =>
  `${showLength(width, 'in')} × ${showLength(height, 'in')} in`;

export function Settings({ work: { table }, change }: Desk): JSX.Element {
  const [refused, setRefused] = useState<Table>();
  const areas = new Map([...Object.values(AREAS), table.area].map((area) => [areaName(area), area]));
  function resize(name: string): void {
    const resized = { ...table, area: areas.get(name) ?? table.area };
    if (tableFault(resized)) setRefused({ ...table });
    else change(() => ({ table: resized }));
  }
  const isRefused = refused?.pieces === table.pieces && refused.squadrons === table.squadrons;
  return (
    <>
      <div class="calc-fields calc-pair">
        <Choice
          label="Rules Reference"
          value={table.edition}
          options={EDITIONS.map((edition) => [edition, `RR ${edition}`])}
          onChange={(edition) => change(() => ({ table: { ...table, edition } }))}
        />
        <Choice
          label="Play area"
          value={areaName(table.area)}
          options={[...areas.keys()].map((name) => [name, name])}
          onChange={resize}
        />
      </div>
      <Notice message={isRefused && 'Some pieces would be outside that area. Move them first.'} />
    </>
  );
}
