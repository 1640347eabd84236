// All that the calculator's first screen does without. `later.ts` fetches it.
export { threatZones } from '../../../engine/exogorth/rules/threat.ts';
export { actHandling, actOverlay, shownTable } from './act-board.ts';
export { isClear, newPiece, newSquadron } from './adding.ts';
export { ActPanel } from './ActPanel.tsx';
export { EditPanel } from './EditPanel.tsx';
export { ShipDamage } from './Log.tsx';
export { resumed } from './phases.ts';
export { PlayPanel } from './PlayPanel.tsx';
export { noteAfter, readyIdOf } from './ready.ts';
export { SafeSpot } from './SafeSpot.tsx';
export { ScenesDialog } from './ScenesDialog.tsx';
export { Settings } from './Settings.tsx';
export { SharePanel } from './SharePanel.tsx';
export { SquadronList } from './SquadronList.tsx';
export { ThreatKey, ThreatMap } from './ThreatMap.tsx';
