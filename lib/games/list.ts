import type { CardGame } from '../cards/card-game';
import { blackjack } from './blackjack/card-game';
import { trintaEUm } from './trinta-e-um/card-game';

/** Every card game. No other shared code in `lib` names one. */
export const CARD_GAMES: CardGame[] = [blackjack, trintaEUm];

export const GAME_IDS: string[] = ['soletra', ...CARD_GAMES.map(({ id }) => id)];
