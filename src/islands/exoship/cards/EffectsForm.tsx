import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DECK_LIMITS } from '../../../engine/exoship/formats/deck-schema.ts';
import { EFFECT_FIELDS, GRID_TARGETS, itemAt, TARGETS, VERBS_FOR } from '../../../engine/exoship/rules/deck.ts';
import type { Effect, Holder } from '../../../engine/exoship/rules/deck.ts';
import { effectText } from '../../../engine/exoship/words/card-text.ts';
import { withFields } from './edits.ts';
import { Button, Select, TextField, type Editing } from '../forms/Fields.tsx';
import * as words from '../../../engine/exoship/words/deck-labels.ts';

const EXTENT_LABELS = { one: 'One', may: 'One, if you wish', all: 'All who fit' };

function EffectFields({ value: effect, holder, onChange }: Editing<Effect> & { holder: Holder }): JSX.Element {
  const takes = (field: keyof Effect): boolean => EFFECT_FIELDS[effect.do].some((each) => each === field);
  const set = (change: Partial<Effect>): void => onChange(withFields(effect, change));
  const targets = holder === 'card' ? GRID_TARGETS : TARGETS.filter((who) => effect.do !== 'swap' || who !== 'self');
  return (
    <>
      <Select
        label="Does what"
        labels={words.VERB_LABELS}
        only={VERBS_FOR[holder]}
        value={effect.do}
        onChange={(verb) => set({ do: verb })}
      />
      {!VERBS_FOR[holder].includes(effect.do) && (
        <p class="notice warn">
          This kind of card cannot do that.{' '}
          <Button label="Keep it as free text" act={() => set({ do: 'text', text: effectText(effect) })} />
        </p>
      )}
      {takes('who') && (
        <Select
          label="To whom"
          labels={words.TARGET_LABELS}
          only={targets}
          value={effect.who ?? 'any'}
          onChange={(who) => set({ who })}
        />
      )}
      {takes('generation') && (
        <div class="xe-halves">
          {takes('side') && (
            <Select
              label="On which side"
              labels={{ '': 'Either', ...words.SIDE_LABELS }}
              value={effect.side ?? ''}
              onChange={(side) => set({ side: side || undefined })}
            />
          )}
          <Select
            label="In which generation"
            labels={{ '': 'Any', ...words.GENERATION_LABELS }}
            value={effect.generation ?? ''}
            onChange={(generation) => set({ generation: generation || undefined })}
          />
          {takes('may') && (
            <Select
              label="How many"
              labels={EXTENT_LABELS}
              only={takes('all') ? undefined : ['one', 'may']}
              value={effect.all ? 'all' : effect.may ? 'may' : 'one'}
              onChange={(extent) => set({ all: extent === 'all' || undefined, may: extent === 'may' || undefined })}
            />
          )}
          {takes('to') && (
            <Select
              label="Where to"
              labels={words.DESTINATION_LABELS}
              value={effect.to ?? 'any'}
              onChange={(to) => set({ to })}
            />
          )}
          {takes('from') && (
            <Select
              label="From what"
              labels={words.DANGER_LABELS}
              value={effect.from ?? 'suspicion'}
              onChange={(from) => set({ from })}
            />
          )}
        </div>
      )}
      {takes('text') && (
        <>
          <TextField
            label="The card’s words"
            rows={3}
            limit={DECK_LIMITS.text}
            value={effect.text ?? ''}
            onChange={(text) => set({ text })}
          />
          <p class="muted">{words.RULE_LABELS.freeText}</p>
        </>
      )}
    </>
  );
}

/** A card's text, a sentence at a time. */
export function EffectsForm({
  value: effects,
  holder,
  onChange,
}: Editing<readonly Effect[]> & { holder: Holder }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  /** A selector for what takes the focus from a button that is about to go. */
  const focusNext = useRef<string>();
  useLayoutEffect(() => {
    if (focusNext.current) [...(root.current?.querySelectorAll<HTMLElement>(focusNext.current) ?? [])].at(-1)?.focus();
    focusNext.current = undefined;
  });
  function change(next: readonly Effect[], focus: string): void {
    focusNext.current = focus;
    onChange(next);
  }
  const raise = (at: number): void =>
    onChange(effects.with(at, itemAt(effects, at - 1)).with(at - 1, itemAt(effects, at)));
  const addListed = (): void =>
    change([...effects, { do: itemAt(VERBS_FOR[holder], 0) }], '.xe-effect-head + * select');
  return (
    <div class="stack" ref={root}>
      {effects.map((effect, index) => (
        <div class="panel stack" role="group" aria-label={`Effect ${index + 1}`}>
          <div class="row xe-effect-head">
            <b>Effect {index + 1}</b>
            {index > 0 && <Button label="Do earlier" class="quiet" act={() => raise(index)} />}
            <Button
              label="Remove"
              class="quiet"
              act={() => change(effects.toSpliced(index, 1), '.xe-add > :first-child')}
            />
          </div>
          <EffectFields value={effect} holder={holder} onChange={(next) => onChange(effects.with(index, next))} />
        </div>
      ))}
      {effects.length < DECK_LIMITS.effects ? (
        <div class="row xe-add">
          <Button label="Add an effect" act={addListed} />
          <Button label="Add free text" act={() => change([...effects, { do: 'text', text: '' }], 'textarea')} />
        </div>
      ) : (
        <p class="muted">A card can have at most {DECK_LIMITS.effects} effects.</p>
      )}
    </div>
  );
}
