import { blackjack } from '../blackjack/card-game';
import { trintaEUm } from '../trinta-e-um/card-game';
import type { CardGame } from './card-game';

/** Every card game. No other shared code in `lib` names one. */
export const CARD_GAMES: CardGame[] = [blackjack, trintaEUm];
