// A turma's results, in a key for each week. Nothing writes to those keys directly: a member's own write carries
// a copy of the result as an echo, so standings never fall behind and members never contend.

import { deriveToken } from '../bytes';
import { addDays, type Day, dayNumber, mondayOf } from '../calendar/day';
import type { DailyGame } from '../games/daily-game';
import { featuresOf } from '../games/feature';
import type { Site } from '../player/feature';
import { type Changes, DAY_SECONDS, type Echo, type Fields, type Read, unlessCorrupt } from '../store/store';
import type { Member } from './roster';
import { daysOfWeek, firstOpenMonday, type Results, weekStandings } from './standings';

/** The number of past weeks, not counting the current one. */
const WEEKS_KEPT = 8;

export const oldestDayKept = (today: Day): Day => addDays(mondayOf(today), -7 * WEEKS_KEPT);

const weekKey = (turmaId: string, day: Day): string => `turma:${turmaId}:${mondayOf(day)}`;

export const weekRead = (turmaId: string, day: Day): Read => ({ key: weekKey(turmaId, day), names: 'all' });

const mondaysBack = (today: Day, weeks: number): Day[] =>
  Array.from({ length: weeks + 1 }, (_, ago) => addDays(mondayOf(today), -7 * ago));

export const keptWeekReads = (turmaId: string, today: Day): Read[] =>
  mondaysBack(today, WEEKS_KEPT).map((monday) => weekRead(turmaId, monday));

/** Names a player's results in one turma, and tells nothing of who they are. */
const resultTagOf = (turmaId: string, playerId: string): string => deriveToken(turmaId, playerId).slice(0, 8);

const fieldOf = ({ id, storedAs = `:${id}` }: DailyGame, tag: string, day: Day): string =>
  `${tag}:${day}${storedAs}`;

/** Holds a result that changed after its week closed. The day shows it, and the week does not. */
const lateFieldOf = (game: DailyGame, tag: string, day: Day): string => `late:${fieldOf(game, tag, day)}`;

const dailyGamesOf = (site: Site): DailyGame[] => featuresOf(site).flatMap(({ daily }) => daily ?? []);

export function resultsIn(turmaId: string, weeks: Fields): Results {
  const tags = new Map<string, string>();
  return (game, { player }, day, when) => {
    const tag = tags.get(player) ?? resultTagOf(turmaId, player);
    tags.set(player, tag);
    const late = when === 'at-close' ? undefined : weeks[lateFieldOf(game, tag, day)];
    return game.record.decode(late ?? weeks[fieldOf(game, tag, day)]);
  };
}

/** The member with the latest result, or the longest-standing of several. `weeks` holds all that are kept. */
export function lastToPlay(
  site: Site,
  turmaId: string,
  members: Member[],
  weeks: Fields,
  today: Day,
): Member | undefined {
  const results = resultsIn(turmaId, weeks);
  const playedOn = (member: Member, day: Day): boolean =>
    dailyGamesOf(site).some((game) => unlessCorrupt(() => results(game, member, day)) !== undefined);
  for (const day of mondaysBack(today, WEEKS_KEPT).flatMap((monday) => daysOfWeek(monday).reverse())) {
    const member = members.find((one) => playedOn(one, day));
    if (member) return member;
  }
  return undefined;
}

/** An echo to each week whose key may still exist, with the changes that `change` gives for its days. */
function byWeek(turmaId: string, today: Day, change: (day: Day) => Changes): Echo[] {
  return mondaysBack(today, WEEKS_KEPT + 1).flatMap((monday) => {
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
  const [tag, oldest, open] = [
    resultTagOf(turmaId, playerId),
    oldestDayKept(today),
    firstOpenMonday(Date.now()),
  ];
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(
      games.flatMap((game) => {
        const result = day >= oldest ? resultOn(game, day) : undefined;
        if (result === undefined) return [];
        const field = game.league && day < open ? lateFieldOf : fieldOf;
        return [[field(game, tag, day), game.record.encode(result)]];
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
  const tags = playerIds.map((id) => resultTagOf(turmaId, id));
  const fieldsOf = (game: DailyGame, day: Day): string[] =>
    tags.flatMap((tag) => [fieldOf(game, tag, day), ...(game.league ? [lateFieldOf(game, tag, day)] : [])]);
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(dailyGamesOf(site).flatMap((game) => fieldsOf(game, day).map((name) => [name, null]))),
  );
}

/**
 * Gives a player the closed weeks of the members whose place is now theirs. Of two members, each week keeps the better
 * one's results. Adding them up could change who won.
 */
export function closedWeekEchoes(
  site: Site,
  turmaId: string,
  members: Member[],
  playerId: string,
  weeks: Fields,
  today: Day,
): Echo[] {
  const [results, tag, open] = [
    resultsIn(turmaId, weeks),
    resultTagOf(turmaId, playerId),
    firstOpenMonday(Date.now()),
  ];
  const games = dailyGamesOf(site).filter(({ league }) => league);
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(
      (day < open ? games : []).flatMap((game) => {
        const best = unlessCorrupt(() => weekStandings(game, members, results, day)[0]);
        const from = members.find(({ id }) => id === best?.id);
        const value = from && weeks[fieldOf(game, resultTagOf(turmaId, from.player), day)];
        const name = fieldOf(game, tag, day);
        return value === weeks[name] ? [] : [[name, value ?? null]];
      }),
    ),
  );
}
