import { download } from '../../common/download.ts';

const WIDTH = 1400;
const LINE_HEIGHT = 54;
const MARGIN = 28;
const PAINT = /^(fill|stroke|opacity|font-(size|weight|family)|text-anchor|paint-order|dominant-baseline|transform$)/;

/** A copy that looks the same away from the page's style sheet. */
function standAlone(svg: SVGSVGElement, height: number): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  const properties = [...getComputedStyle(svg)].filter((property) => PAINT.test(property));
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const property of properties)
      if (property !== 'transform' || !element.hasAttribute(property))
        copies[index]?.style.setProperty(property, style.getPropertyValue(property));
  });
  copy.querySelector('.gt-handle')?.remove();
  copy.setAttribute('width', `${WIDTH}`);
  copy.setAttribute('height', `${height}`);
  return copy;
}

/** Downloads the diagram as a PNG, with lines of text beneath it. */
export async function saveImage(diagram: HTMLElement, fileName: string, caption: readonly string[]): Promise<void> {
  const height = Math.round((WIDTH * diagram.clientHeight) / diagram.clientWidth);

  const canvas = new OffscreenCanvas(WIDTH, height + caption.length * LINE_HEIGHT + MARGIN);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = '#faf7f0';
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = getComputedStyle(diagram).backgroundColor;
  pen.fillRect(0, 0, WIDTH, height);
  for (const sheet of [...diagram.querySelectorAll('svg')].map((svg) => standAlone(svg, height))) {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sheet))}`;
    await picture.decode();
    pen.drawImage(picture, 0, 0);
  }
  pen.fillStyle = '#21242b';
  pen.font = '36px system-ui, sans-serif';
  caption.forEach((line, index) => pen.fillText(line, MARGIN, height + (index + 1) * LINE_HEIGHT, WIDTH - 2 * MARGIN));
  download(fileName, await canvas.convertToBlob());
}
