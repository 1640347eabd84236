import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../common/Dialog.tsx';
import { Paged, PAGE } from '../forms/Paged.tsx';

export interface Option {
  name: string;
  detail: string;
  onPick: () => void;
}

export function Chip({ name, detail, onPick }: Option): JSX.Element {
  return (
    <button type="button" onClick={onPick}>
      <span>{name}</span> <small>{detail}</small>
    </button>
  );
}

interface Props {
  title: string;
  /** What the options are, in the plural. */
  noun: string;
  options: readonly Option[];
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks for one of a list of cards. A long list can be searched. */
export function Picker({ title, noun, options, onClose, children }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const found = options.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {children}
        {options.length > PAGE && (
          <label class="field">
            Find by name
            <input type="search" value={query} onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
          </label>
        )}
        <Paged noun={noun} class="xp-chips" items={found}>
          {(option) => <Chip {...option} />}
        </Paged>
        {found.length === 0 && <p role="status">There are no {noun} to choose from.</p>}
      </div>
    </Dialog>
  );
}
