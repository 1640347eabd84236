import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readDeckFile } from './deck-file.ts';
import type { DraftDeck } from '../stored/draft.ts';
import { asSentence } from '../forms/vocabulary.ts';

export function ImportDeck({ onImport }: { onImport: (deck: DraftDeck) => void }): JSX.Element {
  const [refusal, setRefusal] = useState<{ name: string; message: string; draft?: DraftDeck }>();
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const result = await readDeckFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (result.ok) onImport(result.value);
    else setRefusal({ name: file.name, ...result });
  }
  const draft = refusal?.draft;
  return (
    <>
      <label class="xe-option xe-start">
        <input type="file" accept=".json,application/json" onChange={({ currentTarget }) => read(currentTarget)} />
        <b>Import a deck</b> <span class="muted">From a JSON file that you or a friend exported.</span>
      </label>
      {refusal && (
        <p class="notice bad xe-across" role="alert">
          <b>{refusal.name} was not imported.</b> {asSentence(refusal.message)} Nothing was changed.{' '}
          {draft && (
            <button type="button" onClick={() => onImport(draft)}>
              Mend it in the editor
            </button>
          )}
        </p>
      )}
    </>
  );
}
