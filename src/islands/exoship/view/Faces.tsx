// Cards at full size, with all that is printed on them.
import type { JSX } from 'preact';
import { SIDES, type Planet } from '../../../engine/exoship/rules/deck.ts';
import type { FounderFace, StopFace } from '../../../engine/exoship/words/faces.ts';
import { diagramText } from '../../../engine/exoship/words/describe.ts';
import './faces.css';
import { FounderCard } from './FounderCard.tsx';
import { Diagram, PlanetArt } from './StopArt.tsx';

export function FounderFaces({ face }: { face: FounderFace }): JSX.Element {
  return (
    <div class="xs-pair">
      {SIDES.map((side) => (
        <FounderCard
          face={face}
          rift={side === 'rift'}
          shows={(part) => side === 'rift' || part === 'arrows' || part === 'portraits'}
        >
          <div class="xs-words">
            {side === 'rift' ? (
              <p>
                <b>{face.ability}</b> {face.text || 'No ability.'}
              </p>
            ) : (
              <i>{face.flavour}</i>
            )}
            <small>Arrow: {face.arrows[side]}</small>
          </div>
        </FounderCard>
      ))}
    </div>
  );
}

/** One face of an event or planet card. Two of them sit side by side in an element of class `xs-pair`. */
export function StopCard({ face, planet }: { face: StopFace; planet?: Planet }): JSX.Element {
  return (
    <div class="xs-stop-card">
      <b class="xs-name">
        {face.name} <small>{planet ? 'Planet' : 'Event'}</small>
      </b>
      {planet ? <PlanetArt planet={planet} /> : <Diagram generation={face.diagram} />}
      <div class="xs-words">
        <p>{face.text || 'No text.'}</p>
        <i>{face.flavour}</i>
        {face.diagram && <small>{diagramText(face)}</small>}
      </div>
    </div>
  );
}
