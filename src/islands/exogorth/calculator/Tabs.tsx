import type { JSX } from 'preact';
import { Paused } from '../../common/Paused.tsx';

/** Shows one of several panels. The others are not rendered, so they cost nothing during a drag. */
export function Tabs<Name extends string>({
  panels,
  shown,
  onShow,
  dragging,
}: {
  dragging: boolean;
  panels: Record<Name, () => JSX.Element>;
  shown: Name;
  onShow: (name: Name) => void;
}): JSX.Element {
  return (
    <>
      <Paused when={dragging}>
        <div class="calc-tabs" role="group" aria-label="Panel">
          {(Object.keys(panels) as Name[]).map((name) => (
            <button type="button" aria-pressed={name === shown} onClick={() => onShow(name)}>
              {name}
            </button>
          ))}
        </div>
      </Paused>
      {panels[shown]()}
    </>
  );
}
