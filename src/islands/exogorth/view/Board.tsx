import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fitView, isInView, keepInView, zoomView, type View } from './camera.ts';
import { findThing, whereIs, type BoardControls } from './controls.ts';
import { listenForGestures, type Surface } from './gestures.ts';
import { IconButton } from './IconButton.tsx';
import { Key } from './Key.tsx';
import { KEY_HELP, pressKey, ZOOM_STEP } from './keys.ts';
import type { Named } from './labels.ts';
import { phoneUnit } from './layers.tsx';
import { LiveView } from './LiveView.tsx';
import { Selection } from './Selection.tsx';

import './board.css';

interface Props extends BoardControls {
  named?: Named;
  /** Goes under the table, beside the zoom buttons. */
  legend?: ComponentChildren;
  underlay?: ComponentChildren;
  /** Replaces the zoom-to-fit button's return to `picture.view`. */
  onFit?: () => void;
}

/** The table view, made to be handled. It starts from `picture.view`, and returns there whenever that is another array. */
export function Board({ named, underlay, legend = <Key />, onFit, ...controls }: Props): JSX.Element {
  const { picture, selected, movable } = controls;
  const element = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [camera, setCamera] = useState<{ home: View; view: View }>();
  const [lifted, setLifted] = useState<string>();
  const wanted = camera?.home === picture.view ? camera.view : picture.view;
  const view = size ? fitView(wanted, size.width / size.height) : wanted;
  const unit = size ? view[2] / size.width : phoneUnit(view);
  const setView = (next: View): void => setCamera({ home: picture.view, view: next });
  const thing = findThing(picture, selected);
  const shown = useMemo(() => ({ ...picture, view }), [picture, ...view]);

  const surface = useRef<Surface>({ controls, view, setView, setLifted });
  surface.current = { controls, view, setView, setLifted };
  useLayoutEffect(() => {
    const area = element.current as HTMLDivElement;
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.height && setSize(entry.contentRect));
    observer.observe(area);
    const stopListening = listenForGestures(area, () => surface.current);
    return () => (observer.disconnect(), stopListening());
  }, []);

  // A piece chosen from a list, or dropped past the edge, may be out of sight.
  useLayoutEffect(() => {
    if (thing && !lifted && !isInView(view, thing)) setView(keepInView(view, thing));
  }, [selected, lifted]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = pressKey(event, controls, view);
    if (!next) return;
    event.preventDefault();
    if (next !== view) setView(next);
  }

  return (
    <div class="gt-board">
      <div
        ref={element}
        class="gt-surface"
        role="application"
        aria-label="Table"
        aria-describedby={helpId}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <LiveView lifted={lifted} picture={shown} unit={unit} named={named} underlay={underlay}>
          {thing && size && movable(thing.id) && (
            <Selection thing={thing} picture={shown} unit={unit} held={!!lifted} />
          )}
        </LiveView>
      </div>
      <p id={helpId} class="gt-keys">
        {KEY_HELP}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {thing && !lifted && whereIs(thing)}
      </p>
      <div class="gt-foot needs-script">
        {legend}
        <IconButton repeats icon="plus" label="Zoom in" onClick={() => setView(zoomView(view, ZOOM_STEP))} />
        <IconButton repeats icon="minus" label="Zoom out" onClick={() => setView(zoomView(view, 1 / ZOOM_STEP))} />
        <IconButton icon="fit" label="Fit the picture" onClick={onFit ?? (() => setCamera(undefined))} />
      </div>
    </div>
  );
}
