/** Adds the styles of code that loads on demand. Astro would inline a plainly imported sheet into the page, used or not. */
export function adoptStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
