import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../common/Dialog.tsx';
import { Button } from '../forms/Fields.tsx';

/** More options than this can be searched. */
const FEW = 16;

export interface Option {
  name: string;
  detail?: string;
  onPick: () => void;
}

export function Chips({ options, after }: { options: readonly Option[]; after?: () => void }): JSX.Element {
  return (
    <div class="xp-chips">
      {options.map(({ name, detail, onPick }) => (
        <button type="button" onClick={() => (onPick(), after?.())}>
          <span>{name}</span> <small>{detail}</small>
        </button>
      ))}
    </div>
  );
}

interface Props<Options> {
  title: string;
  options: Options;
  children?: ComponentChildren;
}

/** Asks for one of a list, and closes once it has it. */
export function Picker({ title, options, onClose, children }: Props<Option[]> & { onClose: () => void }): JSX.Element {
  const [query, setQuery] = useState('');
  const found = options.filter(({ name, detail = '' }) =>
    `${name} ${detail}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {children}
        {options.length > FEW && (
          <label class="field">
            Find by name
            <input type="search" value={query} onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
          </label>
        )}
        <Chips options={found} after={onClose} />
        {found.length === 0 && <p role="status">There is nothing to choose from.</p>}
      </div>
    </Dialog>
  );
}

/** Opens a picker, with the options as they are at that moment. */
export function PickButton(props: Props<() => Option[]> & { label: ComponentChildren; class?: string }): JSX.Element {
  const [options, setOptions] = useState<Option[]>();
  return (
    <>
      <Button label={props.label} class={props.class} act={() => setOptions(props.options())} />
      {options && <Picker {...props} options={options} onClose={() => setOptions(undefined)} />}
    </>
  );
}
