import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { itemAt, withReadings } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { Fold } from '../../common/Fold.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { listDecks } from '../stored/deck-store.ts';
import { switchesOf } from '../../../engine/exoship/words/readings.ts';
import { useDailyDeal } from './dealing.ts';
import { dealtGame, type NewGame } from '../stored/game.ts';
import { MAX_SEED_LENGTH } from '../stored/saved-game.ts';

const MODES = [
  ['hard', 'Hard mode: the course starts locked', 'hard-mode'],
  ['mars', 'Start from Mars, with a sleeper agent', 'origin-mars'],
] as const;

function option(label: string, rule: string, checked: boolean, onChange: (checked: boolean) => void): JSX.Element {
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
  const [dealDaily, searching] = useDailyDeal(deck, mode, onBegin);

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
        {MODES.map(([key, label, rule]) => option(label, rule, mode[key], (on) => setMode({ ...mode, [key]: on })))}
        <Fold summary="Other readings of the rules">
          {switchesOf(deck.readings).map(({ label, rule, on, set }) =>
            option(label, rule, on, (next) => setDeck(withReadings(deck, set(next)))),
          )}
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
        <button type="button" onClick={dealDaily}>
          Daily deal
        </button>
      </div>
      <p class="muted">The daily deal can always be won. Other deals are left to chance.</p>
      {searching}
    </form>
  );
}
