import type { JSX } from 'preact';
import { GENERATIONS, type Generation, type Planet } from '../../../engine/exoship/rules/deck.ts';

/** The globe's colour, and the colour and outline of its markings. */
const PLANET_ART: Record<Planet, [string, string, string]> = {
  earth: ['#3f7fd0', '#6cc08a', 'M12 6l6-2 1 4-4 3 2 4-3 4-2-6-2-2zm9 6 5-1 1 4-4 5z'],
  mars: ['#d2623a', '#8c3520', 'M9 12q8-3 13 1l5-1v2l-6 2q-6-4-12-2zm11-6h3v2h-3zm-6 12h4v2h-4z'],
  mariposa: ['#e9b872', '#8a4a9c', 'M18 12q-8-10-7 0l3 1q-3 8 4 2 7 6 4-2l3-1q1-10-7 0z'],
  axios: ['#35aab0', '#dff8f8', 'M8 13C-8 23 15 21 25 14S38 3 26 6l1 1c8-2 4 1-3 5S0 20 8 14z'],
};

export function PlanetArt({ planet }: { planet: Planet }): JSX.Element {
  const [globe, marking, outline] = PLANET_ART[planet];
  return (
    <svg viewBox="0 0 36 24" aria-hidden="true">
      <circle cx="18" cy="12" r="10.5" fill={globe} />
      <path d={outline} fill={marking} />
      <path d="M22 2.3A10.5 10.5 0 0 1 11 19.8 13 13 0 0 0 22 2.3" fill="#0004" />
    </svg>
  );
}

/** A small founder grid, with the top card of the named generation crossed out. */
export function Diagram({ generation }: { generation: Generation | null }): JSX.Element {
  const x = generation && GENERATIONS.indexOf(generation) * 12;
  return (
    <svg viewBox="0 0 36 24" aria-hidden="true">
      <path d="M1 7h34M1 18h34" stroke="#6b7aa3" stroke-width="9" stroke-dasharray="10 2" />
      {x !== null && <path d={`M${x} 1h12v12h-12zm3 3 6 6m0-6-6 6`} fill="#d63a2e" stroke="#fff" stroke-width="1.3" />}
    </svg>
  );
}
