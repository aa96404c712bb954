import { batidaFeature } from './batida/feature';
import { blackjackFeature } from './blackjack/feature';
import { tablesFeature } from './cards/table/feature';
import { attendanceFeature } from './games/attendance';
import type { SiteFeature } from './games/feature';
import { soletraFeature } from './soletra/feature';
import { trintaEUmFeature } from './trinta-e-um/feature';
import { turmaFeature } from './turma/feature';

/**
 * The one list of features. It includes games that the owner has hidden, because their data must still follow a
 * merge or an erasure. Shared code gets it as an argument, in a `Site`.
 */
export const FEATURES: SiteFeature[] = [
  soletraFeature,
  blackjackFeature,
  trintaEUmFeature,
  batidaFeature,

  tablesFeature,
  turmaFeature,
  attendanceFeature,
];

export const GAME_IDS: string[] = FEATURES.flatMap(({ id, isGame }) => (isGame ? id : []));
