export const GAME_NAMES = { exoship: 'ExoShip', exogorth: 'Exogorths' };
