import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DECK_LIMITS } from '../../../engine/exoship/formats/deck-schema.ts';
import { EFFECT_FIELDS, GRID_TARGETS, itemAt, TARGETS, VERBS_FOR } from '../../../engine/exoship/rules/deck.ts';
import type { Effect, Holder } from '../../../engine/exoship/rules/deck.ts';
import { withVerb } from './edits.ts';
import { Select, TextField } from '../forms/Fields.tsx';
import {
  DANGER_LABELS,
  DESTINATION_LABELS,
  GENERATION_LABELS,
  SIDE_LABELS,
  TARGET_LABELS,
  VERB_LABELS,
} from '../forms/vocabulary.ts';

const EXTENT_LABELS = { one: 'One', may: 'One, if you wish', all: 'All who fit' };

interface EffectProps {
  effect: Effect;
  holder: Holder;
  onChange: (effect: Effect) => void;
}

function EffectFields({ effect, holder, onChange }: EffectProps): JSX.Element {
  const takes = (field: keyof Effect): boolean => EFFECT_FIELDS[effect.do].some((each) => each === field);
  const set = (change: Partial<Effect>): void => onChange({ ...withVerb(effect, effect.do), ...change });
  // Arrow keys change a list's choice at once, so a look through the other verbs must not cost the words.
  const words = useRef(effect.text);
  if (takes('text')) words.current = effect.text;
  const targets = holder === 'card' ? GRID_TARGETS : TARGETS.filter((who) => effect.do !== 'swap' || who !== 'self');
  return (
    <>
      <Select
        label="Does what"
        labels={VERB_LABELS}
        only={VERBS_FOR[holder]}
        value={effect.do}
        onChange={(verb) => onChange(withVerb({ ...effect, text: words.current ?? '' }, verb))}
      />
      {takes('who') && (
        <Select
          label="To whom"
          labels={TARGET_LABELS}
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
              labels={{ '': 'Either', ...SIDE_LABELS }}
              value={effect.side ?? ''}
              onChange={(side) => set({ side: side || undefined })}
            />
          )}
          <Select
            label="In which generation"
            labels={{ '': 'Any', ...GENERATION_LABELS }}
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
              labels={DESTINATION_LABELS}
              value={effect.to ?? 'any'}
              onChange={(to) => set({ to })}
            />
          )}
          {takes('from') && (
            <Select
              label="From what"
              labels={DANGER_LABELS}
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
          <p class="muted">
            The game shows these words, and you carry them out with discard, move, replace, sway, swap and flip. It
            still enforces everything else. The solver cannot play a deck with free text.
          </p>
        </>
      )}
    </>
  );
}

interface Props {
  effects: readonly Effect[];
  holder: Holder;
  onChange: (effects: readonly Effect[]) => void;
}

/** A card's text, a sentence at a time. */
export function EffectsForm({ effects, holder, onChange }: Props): JSX.Element {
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
  return (
    <div class="stack" ref={root}>
      {effects.map((effect, index) => (
        <div class="panel stack" role="group" aria-label={`Effect ${index + 1}`}>
          <div class="row xe-effect-head">
            <b>Effect {index + 1}</b>
            {index > 0 && (
              <button
                type="button"
                class="quiet"
                onClick={() => onChange(effects.toSpliced(index - 1, 2, effect, itemAt(effects, index - 1)))}
              >
                Do earlier
              </button>
            )}
            <button
              type="button"
              class="quiet"
              onClick={() => change(effects.toSpliced(index, 1), '.xe-add :first-child')}
            >
              Remove
            </button>
          </div>
          <EffectFields effect={effect} holder={holder} onChange={(next) => onChange(effects.with(index, next))} />
        </div>
      ))}
      {effects.length < DECK_LIMITS.effects ? (
        <div class="row xe-add">
          <button
            type="button"
            onClick={() => change([...effects, { do: itemAt(VERBS_FOR[holder], 0) }], '.xe-effect-head + label select')}
          >
            Add an effect
          </button>
          <button type="button" onClick={() => change([...effects, { do: 'text', text: '' }], 'textarea')}>
            Add free text
          </button>
        </div>
      ) : (
        <p class="muted">A card can have at most {DECK_LIMITS.effects} effects.</p>
      )}
    </div>
  );
}
