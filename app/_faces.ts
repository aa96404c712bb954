import type { CardFace } from './_cards/card-face';
import { listOfNames } from './_cards/names';
import { isOffered } from './_server/settings';
import type { Face } from './_share/face';
import { blackjackFace } from './blackjack/face';
import { soletraFace } from './soletra/face';
import { trintaEUmFace } from './trinta-e-um/face';

/** Every card game. No other shared code in `app` names one. */
export const CARD_FACES: CardFace[] = [blackjackFace, trintaEUmFace];

export const FACES: Face[] = [soletraFace, ...CARD_FACES];

export const findCardFace = (id: string): CardFace | undefined => CARD_FACES.find((face) => face.id === id);

export function cardFace(id: string): CardFace {
  const face = findCardFace(id);
  if (!face) throw new RangeError('A listed card game has no face.');
  return face;
}

/** Those that the owner has not hidden. */
export const offered = <Some extends Face>(faces: Some[]): Some[] => faces.filter(({ id }) => isOffered(id));

export const offeredTitles = (): string => listOfNames(offered(FACES).map(({ title }) => title));
