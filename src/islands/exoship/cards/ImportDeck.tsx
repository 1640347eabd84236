import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../common/Notice.tsx';
import { Button } from '../forms/Fields.tsx';
import { readDeckFile } from './deck-file.ts';
import type { DraftDeck } from '../stored/draft.ts';
import { asSentence } from '../../../engine/exoship/words/deck-labels.ts';

export function ImportDeck({ onImport }: { onImport: (deck: DraftDeck) => void }): JSX.Element {
  const [refusal, setRefusal] = useState<{ message: string; draft?: DraftDeck }>();
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setRefusal(undefined);
    const result = await readDeckFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (result.ok) onImport(result.value);
    else setRefusal({ ...result, message: `${file.name} was not imported. ${asSentence(result.message)}` });
  }
  const draft = refusal?.draft;
  return (
    <>
      <label class="xe-option xe-start">
        <input type="file" accept=".json,application/json" onChange={({ currentTarget }) => read(currentTarget)} />
        <b>Import a deck</b> <span class="muted">From a JSON file that you or a friend exported.</span>
      </label>
      <Notice message={refusal?.message}>
        Nothing was changed. {draft && <Button label="Mend it in the editor" act={() => onImport(draft)} />}
      </Notice>
    </>
  );
}
