// The one list of faces. Shared pages get features from here, and a game that the owner has hidden is not in it.

import { type Face, type GameFace, type Groups, leadingGame } from '@/app/_site/face';
import { offeredToViewer } from '@/app/_site/server/offer';
import { isOffered } from '@/app/_site/server/settings';
import { listOfNames } from '@/app/_site/text/names';
import { type CardFace, isCardFace } from './_cards/card-face';
import { batidaFace } from './batida/face';
import { blackjackFace } from './blackjack/face';
import { tablesFace } from './mesa/face';
import { soletraFace } from './soletra/face';
import { trintaEUmFace } from './trinta-e-um/face';
import { turmaFace, turmaGroups } from './turma/face';
import { leagueOf } from './turma/scene';

export const GAME_FACES: GameFace[] = [soletraFace, blackjackFace, trintaEUmFace, batidaFace];

export const offeredGames = (): GameFace[] => GAME_FACES.filter(({ id }) => isOffered(id));

/** The offered games that the person at this device may see. */
export async function viewersGames(): Promise<GameFace[]> {
  const maySee = await offeredToViewer();
  return GAME_FACES.filter(({ id }) => maySee(id));
}

/** Turmas are offered with a daily game that can lead one, and tables with a card game. */
export function offeredFaces(games = offeredGames()): Face[] {
  const [league, cardGames] = [leagueOf(games), games.filter(isCardFace)];
  return [
    ...(league ? [turmaFace(league)] : []),
    ...(cardGames.length > 0 ? [tablesFace(cardGames)] : []),
    ...games,
  ];
}

export function offeredGroups(): Groups | undefined {
  const league = leagueOf(offeredGames());
  return league && turmaGroups(league);
}

export const offeredTitles = (games = offeredGames()): string =>
  listOfNames(games.filter((game) => leadingGame(game, games) === game).map(({ title }) => title));

export const offeredCardGames = (): CardFace[] => offeredGames().filter(isCardFace);

/** Finds a hidden game too, since a stored table may name one. */
export const findCardFace = (id: string): CardFace | undefined =>
  GAME_FACES.filter(isCardFace).find((face) => face.id === id);

export function cardFace(id: string): CardFace {
  const face = findCardFace(id);
  if (!face) throw new RangeError('A listed card game has no face.');
  return face;
}
