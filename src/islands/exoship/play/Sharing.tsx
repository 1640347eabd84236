import type { JSX } from 'preact';
import { ShareButton } from '../../common/ShareButton.tsx';
import { recordOf } from './game.ts';
import { gameLink, replayLink } from './links.ts';
import type { SavedGame } from './saved-game.ts';

export function ShareReplay({ saved }: { saved: SavedGame }): JSX.Element {
  return <ShareButton label="Share a replay" makeLink={() => replayLink(recordOf(saved))} />;
}

export function SharePosition({ saved }: { saved: SavedGame }): JSX.Element {
  return <ShareButton label="Share this position" makeLink={() => gameLink(recordOf(saved))} />;
}
