import type { JSX } from 'preact';
import { ShareButton } from '../../common/ShareButton.tsx';
import { recordOf } from '../stored/game.ts';
import { gameLink, replayLink } from '../stored/links.ts';
import type { SavedGame } from '../stored/saved-game.ts';

export function ShareReplay({ saved }: { saved: SavedGame }): JSX.Element {
  return <ShareButton label="Share a replay" makeLink={() => replayLink(recordOf(saved))} />;
}

export function SharePosition({ saved }: { saved: SavedGame }): JSX.Element {
  return <ShareButton label="Share this position" makeLink={() => gameLink(recordOf(saved))} />;
}
