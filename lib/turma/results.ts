// A turma's results, in a key for each week. Nothing writes to those keys directly: a member's own write carries
// a copy of the result as an echo, so standings never fall behind and members never contend.

import { addDays, type Day, dayNumber, mondayOf } from '../calendar/day';
import type { DailyGame } from '../games/daily-game';
import { featuresOf } from '../games/feature';
import type { Site } from '../player/feature';
import { type Changes, DAY_SECONDS, type Echo, type Fields, type Read, unlessCorrupt } from '../store/store';
import { slotOf } from './roster';
import { daysOfWeek, type Results } from './standings';

/** The number of past weeks, not counting the current one. */
const WEEKS_KEPT = 8;

export const oldestDayKept = (today: Day): Day => addDays(mondayOf(today), -7 * WEEKS_KEPT);

const weekKey = (turmaId: string, day: Day): string => `turma:${turmaId}:${mondayOf(day)}`;

export const weekRead = (turmaId: string, day: Day): Read => ({ key: weekKey(turmaId, day), names: 'all' });

const fieldOf = ({ id, storedAs = `:${id}` }: DailyGame, slot: string, day: Day): string =>
  `${slot}:${day}${storedAs}`;

const dailyGamesOf = (site: Site): DailyGame[] => featuresOf(site).flatMap(({ daily }) => daily ?? []);

export function resultsIn(turmaId: string, weeks: Fields): Results {
  const slots = new Map<string, string>();
  return (game, { player }, day) => {
    const slot = slots.get(player) ?? slotOf(turmaId, player);
    slots.set(player, slot);
    return game.record.decode(weeks[fieldOf(game, slot, day)]);
  };
}

/** An echo to each week whose key may still exist, with the changes that `change` gives for its days. */
function byWeek(turmaId: string, today: Day, change: (day: Day) => Changes): Echo[] {
  const mondays = Array.from({ length: WEEKS_KEPT + 2 }, (_, ago) => addDays(mondayOf(today), -7 * ago));
  return mondays.flatMap((monday) => {
    const fields: Changes = Object.assign({}, ...daysOfWeek(monday).map(change));
    const daysLeft = dayNumber(monday) + 7 * (WEEKS_KEPT + 1) - dayNumber(today);
    const ttlSeconds = Object.values(fields).some(Boolean) ? daysLeft * DAY_SECONDS : null;
    return Object.keys(fields).length > 0 ? { key: weekKey(turmaId, monday), fields, ttlSeconds } : [];
  });
}

/** Sends a turma the results that `resultOn` gives, for the days that it keeps. */
export function resultEchoes(
  turmaId: string,
  playerId: string,
  games: DailyGame[],
  resultOn: (game: DailyGame, day: Day) => unknown,
  today: Day,
): Echo[] {
  const [slot, oldest] = [slotOf(turmaId, playerId), oldestDayKept(today)];
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(
      games.flatMap((game) => {
        const result = day >= oldest ? resultOn(game, day) : undefined;
        return result === undefined ? [] : [[fieldOf(game, slot, day), game.record.encode(result)]];
      }),
    ),
  );
}

/** The player's fields that `echoesOfHistory` reads. */
export function resultFields(site: Site, today: Day): string[] {
  const oldest = oldestDayKept(today);
  const days = Array.from({ length: dayNumber(today) - dayNumber(oldest) + 1 }, (_, nth) =>
    addDays(oldest, nth),
  );
  return [...new Set(dailyGamesOf(site).flatMap((game) => days.flatMap((day) => game.fieldsOn(day))))];
}

/** Sends a turma all that a player has done in the weeks that it keeps. */
export const echoesOfHistory = (
  site: Site,
  playerId: string,
  fields: Fields,
  turmaId: string,
  today: Day,
): Echo[] =>
  resultEchoes(
    turmaId,
    playerId,
    dailyGamesOf(site),
    (game, day) => unlessCorrupt(() => game.resultOn(fields, day)),
    today,
  );

/** Removes every result of these players. */
export function purgeEchoes(site: Site, turmaId: string, playerIds: string[], today: Day): Echo[] {
  const slots = playerIds.map((id) => slotOf(turmaId, id));
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(
      dailyGamesOf(site).flatMap((game) => slots.map((slot) => [fieldOf(game, slot, day), null])),
    ),
  );
}
