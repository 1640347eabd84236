import { useCallback, useEffect, useState } from 'preact/hooks';
import { makePhaseFile, replayPhaseFile } from '../../../engine/exogorth/formats/phase-record.ts';
import { addressNamesScene, sceneInAddress } from './address.ts';
import { viewOf } from './edits.ts';
import { OPENING_SCENE, readyIdOf } from './ready.ts';
import { listSaves, saverFor, type KeptScene, type Saver } from './saves.ts';
import { changed, logged, redone, undone, type Change, type History, type Work } from './work.ts';

export type Open = (scene: KeptScene, save?: Saver) => void;

export interface Desk {
  work: Work;
  change: Change;
  open: Open;
  undo?: () => void;
  redo?: () => void;
  /** Why a link or a saved scene did not open. */
  problem?: string;
  unsaved: boolean;
  dragging: boolean;
}

function resumed(phaseFile: unknown): Partial<Work> {
  if (phaseFile === undefined) return {};
  const replayed = replayPhaseFile(phaseFile);
  if (!replayed.ok) {
    const text = `The Squadron Phase could not be resumed: ${replayed.message}. The table is as you left it.`;
    return { log: [[{ text, rule: 'choose-exogorth' }]] };
  }
  const { record, phase, steps } = replayed.value;
  const log = steps.flatMap(({ table, events }) => logged({ log: [] }, table, events));
  return { table: phase.table, act: { kind: 'phase', phase, record }, log };
}

function workOn({ name, note, target, table, phase }: KeptScene, save = saverFor({ name, note, table })): Work {
  return {
    name,
    note,
    target,
    table,
    view: viewOf(table),
    save,
    picked: undefined,
    act: undefined,
    log: [],
    ...resumed(phase),
  };
}

/** A reload returns to this tab's scene, and no longer to the link that it came from. */
function rememberInTab(sceneKey: string | undefined, ready: string | undefined): void {
  if (history.state?.sceneKey === sceneKey && !ready) return;
  const address = sceneKey && addressNamesScene() ? location.pathname + location.search : undefined;
  history.replaceState({ ...history.state, sceneKey }, '', ready ? `#ready=${ready}` : address);
}

/** The open scene with its Undo history, kept in step with storage. A `guest` in a rule page starts afresh. */
export function useWork(guest: boolean, onLinkOpened: () => void): Desk {
  const [steps, setSteps] = useState<History>(() => ({ past: [], now: workOn(OPENING_SCENE), future: [] }));
  const [problem, setProblem] = useState<string>();
  const [unsaved, setUnsaved] = useState(false);
  const change = useCallback<Change>((...edit) => setSteps((before) => changed(before, ...edit)), []);
  const open = useCallback<Open>((scene, save) => {
    setProblem(undefined);
    change(() => workOn(scene, save));
  }, []);

  useEffect(() => {
    if (guest) return undefined;
    const saves = listSaves();
    const own = saves.find(({ key }) => key === history.state?.sceneKey);
    const latest = own?.scene.ok ? own : saves[0];
    if (latest?.scene.ok) {
      const { value } = latest.scene;
      change(() => workOn(value, saverFor(value, latest.key)), 'look');
    }
    const damaged = (own ?? latest)?.scene;
    if (damaged?.ok === false)
      setProblem(`Your saved scene could not be opened: ${damaged.message}. It is kept under Scenes.`);

    async function followAddress(): Promise<void> {
      if (!addressNamesScene()) return;
      const scene = await sceneInAddress();
      if (scene.ok) open(scene.value);
      else setProblem(`This link could not be opened: ${scene.message}. Nothing has changed.`);
      onLinkOpened();
    }
    void followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, []);

  const { now, past, future, dragging = false } = steps;
  const record = now.act?.kind === 'phase' ? now.act.record : undefined;
  useEffect(() => {
    if (dragging || past.length + future.length === 0) return;
    const key = now.save({ ...now, phase: record && makePhaseFile(record) });
    setUnsaved(key === false);
    if (key !== false) rememberInTab(key, key || guest ? undefined : readyIdOf(now.table));
  }, [dragging || now.table, now.name, now.save, record]);

  return {
    work: now,
    change,
    open,
    undo: past.length > 0 ? () => setSteps(undone) : undefined,
    redo: future.length > 0 ? () => setSteps(redone) : undefined,
    problem,
    unsaved,
    dragging,
  };
}
