import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { searchPresets } from '../../../engine/exogorth/fleet/search-presets.ts';
import { PRESETS, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { FACTION_NAMES, profileText } from '../../../engine/exogorth/words/squadron-lines.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { useFleetSquadrons } from '../stored/fleet.ts';
import { recentSquadrons, rememberSquadron } from '../stored/recent-squadrons.ts';
import './cards.css';

interface Props {
  onPick: (preset: Preset) => void;
  /** Offers a squadron that has no card. */
  onOther?: () => void;
  onClose: () => void;
}

function groupsFor(query: string, fleet: readonly Preset[]): [heading: string, presets: readonly Preset[]][] {
  const recent = recentSquadrons().filter((preset) => !fleet.includes(preset));
  const rest = PRESETS.filter((preset) => !fleet.includes(preset) && !recent.includes(preset));
  if (query.trim()) return [['Matches', searchPresets(query, [...fleet, ...recent, ...rest])]];
  const factions = Object.entries(FACTION_NAMES).map(([id, name]): [string, Preset[]] => [
    name,
    rest.filter(({ faction }) => faction === id),
  ]);
  return [['Recent', recent], ['Your fleet', fleet], ...factions];
}

function followArrows(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

/** A sheet of every squadron card, narrowed by typing. It closes itself after a pick. */
export function SquadronSearch({ onPick, onOther, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const fleet = useFleetSquadrons().map(({ preset }) => preset);
  const groups = groupsFor(query, fleet).filter(([, presets]) => presets.length > 0);
  function pick(preset: Preset): void {
    rememberSquadron(preset);
    onPick(preset);
    onClose();
  }
  function pickFirst(event: Event): void {
    event.preventDefault();
    const first = groups[0]?.[1][0];
    if (first && query.trim()) pick(first);
  }
  return (
    <Dialog title="Choose a squadron" onClose={onClose}>
      <form class="go-search" onSubmit={pickFirst} onKeyDown={followArrows}>
        <input
          ref={field}
          type="search"
          aria-label="Search the squadrons"
          placeholder="Pilot, craft or faction"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          maxLength={60}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div key={query}>
          {groups.map(([heading, presets]) => (
            <div role="group" aria-label={heading}>
              <p class="kicker">{heading}</p>
              {presets.map((preset) => (
                <button type="button" onClick={() => pick(preset)}>
                  <b>{preset.name}</b> <span class="muted">{profileText(preset)}</span>
                </button>
              ))}
            </div>
          ))}
          <p role="status">{groups.length === 0 && `No official squadron matches “${query.trim()}”.`}</p>
          {onOther && (
            <button type="button" onClick={() => (onOther(), onClose())}>
              <b>Another squadron</b> <span class="muted">Set its hull and tokens yourself</span>
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
