import type { Point } from '../../../engine/exogorth/rules/table.ts';
import { isInView, type View } from '../view/camera.ts';

const sheetOf = (diagram: HTMLElement): SVGSVGElement => diagram.firstChild as SVGSVGElement;

/** What is in view now, after any panning and zooming. */
export function viewIn(diagram: HTMLElement): View {
  const { x, y, width, height } = sheetOf(diagram).viewBox.baseVal;
  return [x, y, width, height];
}

/** The point of the table under a pointer; undefined when it is off the diagram. */
export function pointUnder(diagram: HTMLElement, { clientX, clientY }: MouseEvent): Point | undefined {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheetOf(diagram).getScreenCTM()?.inverse());
  return isInView(viewIn(diagram), { x, y }) ? { x, y } : undefined;
}

/** Scrolls to the calculator, unless its table is in view with the tray beside it, as on a wide screen. */
export function bringIntoView(calculator: HTMLElement): void {
  const whole = calculator.getBoundingClientRect();
  const table = (calculator.querySelector('.calc-main') as Element).getBoundingClientRect();
  if (table.width === whole.width || whole.top < table.top || table.top < 0 || table.bottom > innerHeight)
    calculator.scrollIntoView();
}
