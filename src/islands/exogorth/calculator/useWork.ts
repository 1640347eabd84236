import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { makePhaseFile } from '../../../engine/exogorth/formats/phase-record.ts';
import type { Saving } from '../../common/collection.ts';
import { setFragment, useFragment } from '../../common/fragment.ts';
import { readForTab, writeForTab } from '../../common/storage.ts';
import { sceneNamedBy } from './address.ts';
import { viewOf } from './edits.ts';
import { resumed } from './phases.ts';
import { OPENING_SCENE, readyIdOf } from './ready.ts';
import { saverFor, scenes, type KeptScene, type Saver } from './saves.ts';
import { changed, historyOf, redone, undone, type Change, type History, type Work } from './work.ts';

/** The key of this tab's scene, which a reload returns to. */
const OPEN_SCENE = 'open-scene';

export interface Working {
  work: Work;
  change: Change;
  open: (scene: KeptScene, save?: Saver) => void;
  undo?: () => void;
  redo?: () => void;
  /** Why a link or a saved scene did not open. */
  problem?: string;
  saving?: Saving['status'];
  dragging: boolean;
}

function stepsOf({ phase, ...scene }: KeptScene, save = saverFor(scene)): Work[] {
  const work = { ...scene, view: viewOf(scene.table), save, log: [] };
  return phase === undefined ? [work] : resumed(work, phase);
}

/** The open scene with its Undo history, kept in step with storage. A `guest` in a rule page starts afresh. */
export function useWork(guest: boolean, onLinkOpened: () => void): Working {
  const [steps, setSteps] = useState<History>(() => ({ ...historyOf(stepsOf(OPENING_SCENE)), arriving: true }));
  const [problem, setProblem] = useState<string>();
  const [saving, setSaving] = useState<Saving['status']>();
  const open: Working['open'] = (scene, save) => {
    setProblem(undefined);
    setSteps(({ past, now }) => historyOf([...past, now, ...stepsOf(scene, save)]));
  };

  useLayoutEffect(() => {
    const stored = !guest && (scenes.read(String(readForTab(OPEN_SCENE))) ?? scenes.read(scenes.keys()[0] ?? ''));
    if (!stored) return;
    const { value: scene, slot } = stored;
    if (scene.ok) setSteps({ ...historyOf(stepsOf(scene.value, saverFor(scene.value, slot))), arriving: true });
    else setProblem(`Your saved scene could not be opened: ${scene.message}. It is kept under Scenes.`);
  }, []);

  useFragment(async (params, isCurrent) => {
    const scene = await sceneNamedBy(params);
    if (!scene || !isCurrent()) return;
    if (scene.ok) open(scene.value);
    else setProblem(`This link could not be opened: ${scene.message}. Nothing has changed.`);
    onLinkOpened();
  }, !guest);

  const { now, past, future, dragging = false } = steps;
  useEffect(() => {
    if (dragging || steps.arriving) return;
    const { status, slot } = now.save({
      ...now,
      phase: now.act?.kind === 'phase' ? makePhaseFile(now.act.record) : undefined,
    });
    setSaving(status);
    writeForTab(OPEN_SCENE, slot?.key);
    // Once the scene is saved, a reload must not return to the link that it came from.
    const ready = slot ? undefined : readyIdOf(now.table);
    if (!guest && (slot || ready)) setFragment({ ready });
  }, [dragging || past]);

  return {
    work: now,
    change: (...edit) => setSteps((before) => changed(before, ...edit)),
    open,
    undo: past.length > 0 ? () => setSteps(undone) : undefined,
    redo: future.length > 0 ? () => setSteps(redone) : undefined,
    problem,
    saving,
    dragging,
  };
}
