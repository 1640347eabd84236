// Lets off-screen.css put off the layout of far pictures. An anchor, Back or a reload opens a page part-way down, which
// needs the true height of all that is above. A hidden page, such as a prerendered one, has time to be laid out whole.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const isReturn = visit?.type === 'back_forward' || visit?.type === 'reload';
document.documentElement.classList.toggle('from-top', !location.hash && !isReturn && !document.hidden);
