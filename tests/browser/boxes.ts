/** Runs in the page. Lists the words on an ExoShip table that are cut, leave their card or lie under something else. */
export function textFaults(root: Element): string[] {
  const SLACK = 0.5;
  const isSeen = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden, .xt-log');
  const all = (selector: string) => [...root.querySelectorAll(selector)].filter(isSeen);
  const meet = (a, b) =>
    a.left < b.right - SLACK && b.left < a.right - SLACK && a.top < b.bottom - SLACK && b.top < a.bottom - SLACK;
  const holds = (a, b) =>
    a.left <= b.left + SLACK && a.right >= b.right - SLACK && a.top <= b.top + SLACK && a.bottom >= b.bottom - SLACK;

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, words] = [node.parentElement!, node.textContent!.trim()];
    if (!words || !isSeen(element)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    // A line's box is taller than its ink.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      lines.push({ node, element, words, left, right, top: top + height * 0.16, bottom: bottom - height * 0.08 });
  }

  const solids = all('.xs-face, .xs-stack, .xs-tags > *, .xs-icon, .xs-ship svg, .xs-stop > svg, .xt-side button');
  const covers = solids.map((element) => ({ element, box: element.getBoundingClientRect() }));
  // An arrow is turned, so its outline is followed.
  for (const path of all('.xs-arrow path') as SVGPathElement[]) {
    const [length, toScreen] = [path.getTotalLength(), path.getScreenCTM()!];
    for (let along = 0; along < length; along += 3) {
      const { x, y } = path.getPointAtLength(along).matrixTransform(toScreen);
      covers.push({ element: path.parentElement!, box: new DOMRect(x - 1, y - 1, 2, 2) });
    }
  }

  const faults = lines.flatMap((line) => {
    const { element, node, words } = line;
    const frames = [element.closest('.xs-tags > *, .xs-face, .xs-stop, .xs-stack, button, .xs-table, .xt-console')];
    for (let above = element; above !== root; above = above.parentElement)
      if (getComputedStyle(above).overflow !== 'visible') frames.push(above);
    const isCut = frames.some((frame) => frame && !holds(frame.getBoundingClientRect(), line));
    const cover = covers.find((each) => meet(each.box, line) && !each.element.contains(element));
    const other = lines.find((each) => each.node !== node && meet(each, line));
    return [
      (isCut || line.left < 0 || line.right > innerWidth) && `“${words}” is cut`,
      cover && `“${words}” meets ${cover.element.getAttribute('class') ?? cover.element.tagName}`,
      other && `“${words}” meets “${other.words}”`,
    ];
  });
  const bare = all('.xs-grid').filter((card) => !card.querySelector('.xs-text')?.checkVisibility());
  return [...new Set(faults.filter(Boolean)), ...bare.map((card) => `${card.textContent} shows no ability`)];
}
