// The parts of a feature that only some have. Turmas and the owner's page find them in a `Site`'s list.

import type { Day } from '../calendar/day';
import type { Feature, Site } from '../player/feature';
import type { Echo, Fields } from '../store/store';
import type { DailyGame, ResultChange } from './daily-game';
import type { Moderated } from './moderation';

export type SiteFeature = Feature & {
  /** A game is counted on the owner's page, and the owner can hide it. */
  isGame?: true;
  daily?: DailyGame;
  /** Copies the results of daily games to other keys, in the same write that changes them. */
  onResult?: {
    /** The player's fields that `echoes` reads. */
    fields: string[];
    echoes(playerId: string, fields: Fields, game: DailyGame, change: ResultChange, today: Day): Echo[];
  };
  /** What players write in this feature, which the owner may take down. */
  moderated?: Moderated;
};

export const featuresOf = (site: Site): SiteFeature[] => site.features;
