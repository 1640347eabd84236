import { abilityBrief } from './card-brief.ts';
import { abilityText, cardText } from './card-text.ts';
import type { Deck, Founder, Generation, Planet, Stop, Verb } from '../rules/deck.ts';

export interface FounderFace extends Pick<Founder, 'name' | 'flavour' | 'arrows'> {
  ability: string;
  alwaysOn: boolean;
  text: string;
  /** The text in fewer words, for the board. */
  brief: string;
  /** What the ability does first, for its icon. */
  kind: Verb | undefined;
}

export interface StopFace extends Pick<Stop, 'name' | 'flavour'> {
  /** Empty if the card has none. */
  text: string;
  diagram: Generation | null;
}

/** What is printed on a deck's cards. A Picture's numbers are indexes into these lists. */
export interface Faces {
  founders: FounderFace[];
  events: [StopFace, StopFace][];
  planets: Record<Planet, StopFace>;
  points: readonly number[];
}

export function founderFace({ name, flavour, arrows, ability }: Founder): FounderFace {
  const [text, brief, kind] = [abilityText(ability), abilityBrief(ability), ability.effects[0]?.do];
  return { name, flavour, arrows, ability: ability.name, alwaysOn: ability.alwaysOn, text, brief, kind };
}

export function stopFace({ name, flavour, effects, diagram }: Stop): StopFace {
  return { name, flavour, text: cardText(effects), diagram };
}

export function facesOf({ founders, events, planets, points }: Deck): Faces {
  const { earth, mars, mariposa, axios } = planets;
  return {
    founders: founders.map(founderFace),
    events: events.map(([front, back]) => [stopFace(front), stopFace(back)]),
    planets: { earth: stopFace(earth), mars: stopFace(mars), mariposa: stopFace(mariposa), axios: stopFace(axios) },
    points,
  };
}
