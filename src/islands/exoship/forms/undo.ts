import { useRef } from 'preact/hooks';

const MOST_UNDOS = 100;

interface Step<Value> {
  before: Value;
  place?: string;
}

export interface Undoable<Value> {
  change: (next: Value) => void;
  /** Gives the `place` where the change was made. Undefined when there is nothing to undo. */
  undo: (() => string | undefined) | undefined;
}

/** Undo for a value kept elsewhere. A run of typing in one field is one change. */
export function useUndo<Value>(value: Value, set: (next: Value) => void, place?: string): Undoable<Value> {
  const history = useRef({ past: [] as Step<Value>[], ours: value, field: null as Element | null }).current;
  // The value came from another tab, whose work an undo here would wipe out.
  if (history.ours !== value) Object.assign(history, { past: [], ours: value, field: null });

  function change(next: Value): void {
    const field = document.activeElement?.closest('textarea, input:not([type])') ?? null;
    if (!field || field !== history.field)
      history.past = [...history.past.slice(1 - MOST_UNDOS), { before: value, place }];
    history.field = field;
    set((history.ours = next));
  }

  function undo(): string | undefined {
    const step = history.past.pop();
    history.field = null;
    set((history.ours = step?.before ?? value));
    return step?.place;
  }
  return { change, undo: history.past.length > 0 ? undo : undefined };
}
