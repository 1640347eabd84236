export { GAME_NAMES, GAME_QUESTIONS } from 'virtual:games';
