import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { makePhaseFile } from '../../../engine/exogorth/formats/phase-file.ts';
import type { Saving } from '../../common/collection.ts';
import { setFragment, useFragment } from '../../common/fragment.ts';
import { readForTab, writeForTab } from '../../common/storage.ts';
import { sceneNamedBy } from './address.ts';
import { viewOf } from './edits.ts';
import { later } from './later.ts';
import { OPENING_SCENE } from './opening.ts';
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
  saving?: Saving;
  dragging: boolean;
}

function workOn(scene: KeptScene, save = saverFor(scene)): Work {
  return { ...scene, view: viewOf(scene.table), save, log: [] };
}

/** The open scene with its Undo history, kept in step with storage. A `guest` in a rule page starts afresh. */
export function useWork(guest: boolean, onLinkOpened: () => void): Working {
  const [steps, setSteps] = useState<History>(() => ({ ...historyOf([workOn(OPENING_SCENE)]), arriving: true }));
  const [problem, setProblem] = useState<string>();
  const [saving, setSaving] = useState<Saving>();
  /** A scene with a Squadron Phase under way opens whole or not at all, so it waits for the code that plays one. */
  function begin(
    { phase, ...scene }: KeptScene,
    save: Saver | undefined,
    join: (before: History, steps: Work[]) => History,
  ): void {
    const work = workOn(scene, save);
    if (phase === undefined) return setSteps((before) => join(before, [work]));
    later.load().then(
      ({ resumed }) => setSteps((before) => join(before, resumed(work, phase))),
      () => setProblem('Your Squadron Phase could not be loaded. It is kept: check your connection and reload.'),
    );
  }
  const open: Working['open'] = (scene, save) => {
    setProblem(undefined);
    begin(scene, save, ({ past, now }, opened) => historyOf([...past, now, ...opened]));
  };

  useLayoutEffect(() => {
    const stored = !guest && (scenes.read(String(readForTab(OPEN_SCENE))) ?? scenes.read(scenes.keys()[0] ?? ''));
    if (!stored) return;
    const { value: scene, slot } = stored;
    if (scene.ok) setSaving({ status: 'saved', slot });
    if (scene.ok)
      begin(scene.value, saverFor(scene.value, slot), (before, opened) =>
        before.arriving ? { ...historyOf(opened), arriving: true } : before,
      );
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
    const saved = now.save({
      ...now,
      phase: now.act?.kind === 'phase' ? makePhaseFile(now.act.record) : undefined,
    });
    const { slot } = saved;
    setSaving(saved);
    writeForTab(OPEN_SCENE, slot?.key);
    // Once the scene is saved, a reload must not return to the link that it came from.
    const ready = slot ? undefined : later.loaded()?.readyIdOf(now.table);
    if (!guest && (slot || ready)) setFragment({ ready });
  }, [dragging || past]);

  const change: Change = (update, kind) =>
    setSteps((before) => {
      const after = changed(before, update, kind);
      const noteAfter = kind !== 'abandon' && later.loaded()?.noteAfter;
      return noteAfter ? { ...after, now: { ...after.now, note: noteAfter(before.now, after.now.table) } } : after;
    });

  return {
    work: now,
    change,
    open,
    undo: past.length > 0 ? () => setSteps(undone) : undefined,
    redo: future.length > 0 ? () => setSteps(redone) : undefined,
    problem,
    saving,
    dragging,
  };
}
