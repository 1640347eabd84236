import type { JSX } from 'preact';
import { counted } from '../../../engine/common/words.ts';
import { holds, supportIn } from '../../../engine/exogorth/fleet/fleet-cards.ts';
import type { Fleet } from '../../../engine/exogorth/fleet/read-list.ts';
import type { AbilityId } from '../../../engine/exogorth/rules/abilities.ts';
import { DEFAULT_TACTICS } from '../../../engine/exogorth/rules/odds.ts';
import { freshSquadron } from '../../../engine/exogorth/rules/presets.ts';
import { countedLines } from '../../../engine/exogorth/words/ability-lines.ts';
import { tacticsText } from '../../../engine/exogorth/words/odds-lines.ts';
import { withBase } from '../../common/base.ts';
import { Lines } from '../../common/Lines.tsx';
import { SupportSwitch } from '../odds/CardNotes.tsx';
import type { CardRuling } from './card-rulings.ts';
import { RiskCard } from './RiskCard.tsx';

interface Props {
  fleet: Fleet;
  rulings: readonly CardRuling[];
  inReach: readonly AbilityId[];
  onReach: (inReach: AbilityId[]) => void;
}

function Help({ fleet, inReach, onReach }: Props): JSX.Element {
  const support = supportIn(fleet);
  const own = fleet.squadrons.flatMap(({ preset }) => countedLines(freshSquadron(preset)));
  return (
    <section class="fleet-help">
      <h2>Cards that help</h2>
      {support.length + own.length === 0 && <p class="muted">No card in this list lowers these figures.</p>}
      {support.length > 0 && <p class="muted">Tick one to count it as in reach.</p>}
      <div>
        {support.map((id) => (
          <SupportSwitch
            id={id}
            on={inReach.includes(id)}
            onChange={(on) => onReach(support.filter((each) => (each === id ? on : inReach.includes(each))))}
          />
        ))}
      </div>
      <Lines lines={own} />
    </section>
  );
}

function Risks({ fleet, inReach }: Props): JSX.Element {
  const total = fleet.squadrons.reduce((sum, { count }) => sum + count, 0);
  const reaching = supportIn(fleet).filter((id) => inReach.includes(id));
  return (
    <section>
      <h2>The risk to your {counted(total, 'squadron')}</h2>
      <ul class="fleet-cards">
        {fleet.squadrons.map((entry) => (
          <RiskCard key={entry.preset.name} {...entry} fleet={fleet} inReach={reaching} />
        ))}
      </ul>
      <p class="muted">
        Each figure is for one undamaged squadron with its tokens ready. {tacticsText(DEFAULT_TACTICS)}{' '}
        {reaching.length > 0 && 'A supporter is taken to spend all that it can on that one squadron. '}
        <span class="needs-script">
          For any other case, use the <a href={withBase('/exogorth/calculator/')}>calculator</a>.
        </span>
      </p>
    </section>
  );
}

function Rulings({ concerned }: { concerned: readonly CardRuling[] }): JSX.Element | null {
  if (concerned.length === 0) return null;
  return (
    <section>
      <h2>Rulings for this fleet</h2>
      <ul class="fleet-rulings">
        {concerned.map(({ question, answer, path, badge }) => (
          <li>
            <a href={withBase(path)}>{question}</a> {answer} <span class={`badge ${badge.tone}`}>{badge.label}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function FleetReport(props: Props): JSX.Element {
  const { fleet, rulings } = props;
  const kinds = fleet.squadrons.length;
  const concerned = rulings.filter(({ cards }) => cards.some((card) => holds(fleet, card)));
  // To print on one sheet. A ruling takes about half a squadron's room, and a sheet is about twice as many deep as wide.
  const columns = Math.max(3, Math.ceil(Math.sqrt((kinds + concerned.length * 0.6 + fleet.unknown.length) / 1.7)));
  return (
    <div class="fleet-report" style={`--print-columns:${columns}`}>
      {kinds > 0 && <Help {...props} />}
      {kinds > 0 && <Risks {...props} />}
      <Rulings concerned={concerned} />
    </div>
  );
}
