import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../common/Notice.tsx';

/** Shows its children, a picture of the first scene, until a tap fetches the calculator itself. */
export function CalculatorOnTap({ children }: { children: ComponentChildren }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Calculator: ComponentType<{ guest: boolean }> }>();
  const [failed, setFailed] = useState(false);
  if (loaded) return <loaded.Calculator guest />;
  return (
    <div class="stack" onClick={() => import('./Calculator.tsx').then(setLoaded, () => setFailed(true))}>
      {children}
      <button type="button" class="primary needs-script">
        Move the pieces
      </button>
      <Notice message={failed && 'The calculator could not be loaded. Check your connection and reload the page.'} />
    </div>
  );
}
