// Lets off-screen.css put off the layout of far pictures. An anchor, Back or a reload opens a page part-way down, which
// needs the true height of all that is above. A prerendered page has the time to be laid out whole.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const isReturn = visit?.type === 'back_forward' || visit?.type === 'reload';
const isPrerendered = 'prerendering' in document && document.prerendering;
document.documentElement.classList.toggle('from-top', !location.hash && !isReturn && !isPrerendered);
