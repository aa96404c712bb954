// The write behind every move. It counts the player for the owner's page, and passes on daily results.

import { dayAt } from '../calendar/day';
import {
  type Identity,
  type Player,
  type PlayerDecision,
  type UpdatePlayer,
  updatePlayer,
} from '../player/player';
import type { Fields } from '../store/store';
import { attending, COUNTED_ON } from './attendance';
import type { DailyGame, ResultChange } from './daily-game';
import { featuresOf } from './feature';

/** An update that is play, so it also counts the player among the day's players of this game. */
export const playing =
  (gameId: string): UpdatePlayer =>
  (player, names, decide) =>
    updatePlayer(player, [...names, COUNTED_ON.name], (fields, identity) =>
      attending(gameId, fields, decide(fields, identity)),
    );

/** A move in a daily game. The `results` that `decide` gives reach the player's turmas in the same write. */
export function playDaily<Result, Outcome>(
  player: Player,
  game: DailyGame<Result>,
  names: string[],
  decide: (
    fields: Fields,
    identity: Identity,
  ) => PlayerDecision<Outcome> & { results?: ResultChange<Result>[] },
): Promise<Outcome> {
  const listeners = featuresOf(player).flatMap(({ onResult }) => onResult ?? []);
  return playing(game.id)(
    player,
    [...names, ...listeners.flatMap(({ fields }) => fields)],
    (fields, identity) => {
      const { results = [], echoes = [], ...decided } = decide(fields, identity);
      const copies = results.flatMap((change) =>
        listeners.flatMap((listener) =>
          listener.echoes(identity.id, fields, game, change, dayAt(Date.now())),
        ),
      );
      return { ...decided, echoes: [...echoes, ...copies] };
    },
  );
}
