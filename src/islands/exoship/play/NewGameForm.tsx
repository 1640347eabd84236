import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { itemAt, withReadings } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { Fold } from '../../common/Fold.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { listDecks } from '../stored/deck-store.ts';
import { switchesOf } from '../forms/readings.ts';
import { SolverStatus } from '../solver/SolverStatus.tsx';
import { useSolver } from '../solver/use-solver.ts';
import { dailyGame } from './dealing.ts';
import { dealtGame, type NewGame } from '../stored/game.ts';
import { MAX_SEED_LENGTH } from '../stored/saved-game.ts';

interface OptionProps {
  label: string;
  rule: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function Option({ label, rule, checked, onChange }: OptionProps): JSX.Element {
  return (
    <div class="xg-option">
      <label class="check">
        <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
        {label}
      </label>
      <RuleLink rule={rule}>
        Rule<span class="visually-hidden"> for: {label}</span>
      </RuleLink>
    </div>
  );
}

interface Props {
  /** The game on the table could not be saved. */
  unsaved: boolean;
  onBegin: (game: NewGame) => void;
}

export function NewGameForm({ unsaved, onBegin }: Props): JSX.Element {
  const decks = useMemo(() => [PLAYING_DECK, ...listDecks().map(({ deck }) => deck)], []);
  const [deck, setDeck] = useState(PLAYING_DECK);
  const [mode, setMode] = useState({ hard: false, mars: false });
  const [seed, setSeed] = useState('');
  const daily = useSolver<NewGame>();

  function submit(event: Event): void {
    event.preventDefault();
    onBegin(dealtGame(deck, mode, seed));
  }

  return (
    <form class="stack" onSubmit={submit}>
      {unsaved && <p class="notice warn">The game on the table is not saved. Share its link first to keep it.</p>}
      {decks.length > 1 && (
        <label class="field">
          Deck
          <select onChange={(event) => setDeck(itemAt(decks, event.currentTarget.selectedIndex))}>
            {decks.map(({ name }) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
      )}
      <div>
        <Option
          label="Hard mode: the course starts locked"
          rule="hard-mode"
          checked={mode.hard}
          onChange={(hard) => setMode({ ...mode, hard })}
        />
        <Option
          label="Start from Mars, with a sleeper agent"
          rule="origin-mars"
          checked={mode.mars}
          onChange={(mars) => setMode({ ...mode, mars })}
        />
        <Fold summary="Other readings of the rules">
          {switchesOf(deck.readings).map(({ label, rule, on, set }) => (
            <Option
              label={label}
              rule={rule}
              checked={on}
              onChange={(next) => setDeck(withReadings(deck, set(next)))}
            />
          ))}
        </Fold>
      </div>
      <label class="field">
        Seed, to repeat a deal (optional)
        <input
          value={seed}
          maxLength={MAX_SEED_LENGTH}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <div class="xg-choices">
        <button class="primary">Deal</button>
        <button type="button" onClick={() => daily.start((signal) => dailyGame(deck, mode, signal), onBegin)}>
          Daily deal
        </button>
      </div>
      <p class="muted">The daily deal can always be won. Other deals are left to chance.</p>
      <SolverStatus solver={daily} />
    </form>
  );
}
