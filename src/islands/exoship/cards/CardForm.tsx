// The fields of one card, beside a preview of both its faces.
import type { ComponentChildren, JSX } from 'preact';
import { DECK_LIMITS } from '../../../engine/exoship/formats/deck-schema.ts';
import {
  itemAt,
  SIDES,
  type Ability,
  type Founder,
  type Planet,
  type Stop,
} from '../../../engine/exoship/rules/deck.ts';
import { founderFace, stopFace } from '../../../engine/exoship/words/faces.ts';
import { FounderFaces, StopCard } from '../view/Faces.tsx';
import { ArrowPicker } from './ArrowPicker.tsx';
import { planetFaces, type CardRef } from './cards-of.ts';
import type { DraftDeck } from '../stored/draft.ts';
import { EffectsForm } from './EffectsForm.tsx';
import { Check, Segments, TextField, type Editing } from '../forms/Fields.tsx';
import {
  GENERATION_LABELS,
  PLANET_ROLES,
  RULE_LABELS,
  SIDE_LABELS,
} from '../../../engine/exoship/words/deck-labels.ts';

function FlavourField(props: Editing<string>): JSX.Element {
  return <TextField label="Flavour text (optional)" rows={2} limit={DECK_LIMITS.flavour} {...props} />;
}

function FounderFields({ value: founder, onChange }: Editing<Founder>): JSX.Element {
  const { name, flavour, arrows, ability } = founder;
  const set = (change: Partial<Founder>): void => onChange({ ...founder, ...change });
  const setAbility = (change: Partial<Ability>): void => set({ ability: { ...ability, ...change } });
  return (
    <>
      <TextField label="Name" limit={DECK_LIMITS.name} value={name} onChange={(name) => set({ name })} />
      <div class="xe-halves">
        {SIDES.map((side) => (
          <ArrowPicker
            label={`${SIDE_LABELS[side]} arrow`}
            value={arrows[side]}
            onChange={(to) => set({ arrows: { ...arrows, [side]: to } })}
          />
        ))}
      </div>
      <h3>Rift ability</h3>
      <TextField
        label="Ability name (optional)"
        limit={DECK_LIMITS.name}
        value={ability.name}
        onChange={(name) => setAbility({ name })}
      />
      <Check label={RULE_LABELS.alwaysOn} value={ability.alwaysOn} onChange={(alwaysOn) => setAbility({ alwaysOn })} />
      <EffectsForm
        holder={ability.alwaysOn ? 'always-on' : 'ability'}
        value={ability.effects}
        onChange={(effects) => setAbility({ effects })}
      />
      <FlavourField value={flavour} onChange={(flavour) => set({ flavour })} />
    </>
  );
}

function StopFields({ title, value: stop, onChange }: Editing<Stop> & { title: string }): JSX.Element {
  const set = (change: Partial<Stop>): void => onChange({ ...stop, ...change });
  return (
    <div class="stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      <TextField label="Name" limit={DECK_LIMITS.name} value={stop.name} onChange={(name) => set({ name })} />
      <EffectsForm holder="card" value={stop.effects} onChange={(effects) => set({ effects })} />
      <Segments
        label={RULE_LABELS.diagram}
        labels={{ '': 'None', ...GENERATION_LABELS }}
        value={stop.diagram ?? ''}
        onChange={(diagram) => set({ diagram: diagram || null })}
      />
      <FlavourField value={stop.flavour} onChange={(flavour) => set({ flavour })} />
    </div>
  );
}

type Face = Editing<Stop> & { title: string; planet?: Planet };

function facesToEdit({ part, index }: CardRef, { value: deck, onChange }: Editing<DraftDeck>): Face[] {
  if (part === 'planets')
    return planetFaces(index).map((planet) => ({
      title: PLANET_ROLES[planet],
      planet,
      value: deck.planets[planet],
      onChange: (stop) => onChange({ ...deck, planets: { ...deck.planets, [planet]: stop } }),
    }));
  const [front, back] = itemAt(deck.events, index);
  const set = (...faces: [Stop, Stop]): void => onChange({ ...deck, events: deck.events.with(index, faces) });
  return [
    { title: 'First face', value: front, onChange: (stop) => set(stop, back) },
    { title: 'Second face', value: back, onChange: (stop) => set(front, stop) },
  ];
}

export function CardForm(props: Editing<DraftDeck> & { card: CardRef; children: ComponentChildren }): JSX.Element {
  const { card, value: deck, onChange, children } = props;
  const founder = card.part === 'founders' ? itemAt(deck.founders, card.index) : undefined;
  const faces = founder ? [] : facesToEdit(card, props);
  const setFounder = (next: Founder): void => onChange({ ...deck, founders: deck.founders.with(card.index, next) });
  return (
    <div class="xe-card">
      <section class="xe-preview" aria-label="Preview">
        {founder ? (
          <FounderFaces face={founderFace(founder)} />
        ) : (
          <div class="xs-pair">
            {faces.map(({ value, planet }) => (
              <StopCard face={stopFace(value)} planet={planet} />
            ))}
          </div>
        )}
      </section>
      <div class="stack">
        {founder ? (
          <FounderFields value={founder} onChange={setFounder} />
        ) : (
          faces.map((face) => <StopFields {...face} />)
        )}
        {children}
      </div>
    </div>
  );
}
