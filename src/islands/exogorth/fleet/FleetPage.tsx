import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../engine/common/words.ts';
import { readFleetList, type Fleet, type UnknownLine } from '../../../engine/exogorth/fleet/read-list.ts';
import { NO_FLEET, type FleetFile } from '../../../engine/exogorth/formats/fleet-file.ts';
import { BackupLink } from '../../common/BackupLink.tsx';
import { download } from '../../common/download.ts';
import { Notice } from '../../common/Notice.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import { storedFleetText } from '../stored/fleet.ts';
import { CARD_RULINGS } from './card-rulings.ts';
import { FleetReport } from './FleetReport.tsx';
import { useFleetFile } from './use-fleet-file.ts';
import './fleet.css';

const SAMPLE = `Assault Frigate Mark II B (72)
• General Dodonna (20)
• Gallant Haven (8)
= 100 Points

Squadrons:
• Jan Ors (19)
• Biggs Darklighter (19)
• Tycho Celchu (16)
• 2 x X-wing Squadron (26)
• 3 x Z-95 Headhunter Squadron (21)
= 101 Points`;

const REASONS: Record<UnknownLine['reason'], string> = {
  unknown: 'No official squadron has this name.',
  count: 'No fleet has that many.',
  'fan-made': 'This is a fan-made card.',
  'two-aces': 'Two aces have this name. Add the craft in brackets.',
  namesake: 'This may be the commander or officer. If it is the ace, add the craft in brackets.',
};

function Unknown({ fleet: { unknown } }: { fleet: Fleet }): JSX.Element {
  return (
    <Notice
      tone="warn"
      message={unknown.length > 0 && `${counted(unknown.length, 'line is', 'lines are')} not counted.`}
    >
      <ul class="fleet-unknown">
        {unknown.map(({ text, reason }) => (
          <li>
            <b>{text}</b> {REASONS[reason]}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function statusText({ squadrons }: Fleet): string {
  const total = squadrons.reduce((sum, { count }) => sum + count, 0);
  return total > 0 ? `${counted(total, 'squadron')} found.` : 'No squadrons found.';
}

/** Reads a fleet list as it is pasted, and reports on it. */
export function FleetPage(): JSX.Element {
  const [{ file, unsaved, damage, standing }, setFile] = useFleetFile();
  const [cleared, setCleared] = useState<FleetFile>();
  const read = useMemo(() => readFleetList(file.list), [file.list]);
  const fleet = read.ok && file.list.trim() ? read.value : undefined;
  const { code: rulings = [], fault } = CARD_RULINGS.use(Boolean(fleet), true);
  // The first button changes its job in place, so that the keyboard keeps its place.
  const [label, next] = file.list
    ? ['Clear', standing ?? NO_FLEET]
    : cleared
      ? ['Undo', cleared]
      : ['Try a sample', { ...NO_FLEET, list: SAMPLE }];
  return (
    <div class="fleet">
      <div class="stack needs-script fleet-entry">
        <label class="field">
          <b>Fleet list</b>
          <textarea
            rows={4}
            placeholder={'Paste it as your builder exports it, or type:\nJan Ors\n3 x X-wing'}
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            value={file.list}
            onInput={(event) => setFile({ ...file, list: event.currentTarget.value })}
          />
        </label>
        <div class="row">
          <span class="muted" role="status">
            {fleet ? statusText(fleet) : 'It stays in this browser.'}
          </span>
          <button type="button" onClick={() => (setCleared(fleet && file), setFile(next))}>
            {label}
          </button>
          {fleet && (
            <button type="button" onClick={() => print()}>
              Print
            </button>
          )}
        </div>
        <Notice message={!read.ok && read.message} />
        <Notice message={damage && `The saved fleet could not be opened: ${damage}. A new list will replace it.`}>
          <button type="button" onClick={() => download('fleet.json', storedFleetText() ?? '')}>
            Download it
          </button>
        </Notice>
        <SavingNotice status={unsaved ? 'failed' : undefined} thing="fleet" />
      </div>
      {!fleet && (
        <p class="fleet-intro">
          See what one exogorth or two would do to each of your squadrons, which of your cards help, and the rulings
          that concern them. It reads lists from Ryan Kingston’s builder, Star Forge, Armada Warlords, Armada Fleets
          Designer, Fab’s, Flagship and Armada Fleet Builder.
        </p>
      )}
      <Notice
        message={fleet && fault && 'The rulings for this fleet could not be loaded. Check your connection and reload.'}
      />
      {fleet && <Unknown fleet={fleet} />}
      {fleet && (
        <FleetReport
          {...{ fleet, rulings }}
          inReach={file.inReach}
          onReach={(inReach) => setFile({ ...file, inReach })}
        />
      )}
      {fleet && <BackupLink />}
    </div>
  );
}
