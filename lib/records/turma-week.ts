// A turma's results, a key a week. Only echoes of its members' own writes fill it.
import { z } from 'zod';
import { addDays, type Day, dayNumber, mondayOf } from '../calendar/day';
import type { DayResult } from '../games/soletra/day-result';
import { recordFormat } from '../store/record';
import { type Changes, DAY_SECONDS, type Echo, type Fields, type Read } from '../store/store';
import { type Member, slotOf } from '../turma/roster';
import { daysOfWeek, type Results } from '../turma/standings';

/** Besides the one under way. */
const WEEKS_KEPT = 8;

const count = z.int().nonnegative();

const resultRecord = recordFormat<DayResult>({
  kind: 'turma result',
  schema: z.object({
    points: count,
    timelyPoints: count,
    words: count,
    pangrams: count,
    clues: count,
    ended: z.boolean(),
    list: z.string(),
    found: z.string().regex(/^[\da-f]+$/),
  }),
});

export const oldestDayKept = (today: Day): Day => addDays(mondayOf(today), -7 * WEEKS_KEPT);

const weekKey = (turmaId: string, day: Day): string => `turma:${turmaId}:${mondayOf(day)}`;

export const weekRead = (turmaId: string, day: Day): Read => ({ key: weekKey(turmaId, day), names: 'all' });

const fieldOf = (slot: string, day: Day): string => `${slot}:${day}`;

export function resultsIn(turmaId: string, weeks: Fields): Results {
  const slots = new Map<string, string>();
  return ({ owner }, day) => {
    const slot = slots.get(owner) ?? slotOf(turmaId, owner);
    slots.set(owner, slot);
    return resultRecord.decode(weeks[fieldOf(slot, day)]);
  };
}

export type ChallengeScore = { right: number; asked: number };

const challengeRecord = recordFormat<ChallengeScore>({
  kind: 'turma challenge',
  schema: z.object({ right: count, asked: count }),
});

const challengeFieldOf = (slot: string, day: Day): string => `${fieldOf(slot, day)}:challenge`;

/** A member's right answers in a day's Blackjack challenge, if they finished it. */
export type ChallengeScores = (member: Member, day: Day) => ChallengeScore | undefined;

export const challengeScoresIn =
  (turmaId: string, weeks: Fields): ChallengeScores =>
  ({ owner }, day) =>
    challengeRecord.decode(weeks[challengeFieldOf(slotOf(turmaId, owner), day)]);

/** Every week whose key may still exist, each with the changes that `change` gives for its days. */
function byWeek(turmaId: string, today: Day, change: (day: Day) => Changes): Echo[] {
  return Array.from({ length: WEEKS_KEPT + 2 }, (_, ago) => addDays(mondayOf(today), -7 * ago)).flatMap(
    (monday) => {
      const fields: Changes = Object.assign({}, ...daysOfWeek(monday).map(change));
      const daysLeft = dayNumber(monday) + 7 * (WEEKS_KEPT + 1) - dayNumber(today);
      const ttlSeconds = Object.values(fields).some(Boolean) ? daysLeft * DAY_SECONDS : null;
      return Object.keys(fields).length > 0 ? { key: weekKey(turmaId, monday), fields, ttlSeconds } : [];
    },
  );
}

export function resultEchoes(
  turmaId: string,
  playerId: string,
  results: Map<Day, DayResult>,
  today: Day,
): Echo[] {
  const [slot, oldest] = [slotOf(turmaId, playerId), oldestDayKept(today)];
  return byWeek(turmaId, today, (day) => {
    const result = day >= oldest && results.get(day);
    return result ? { [fieldOf(slot, day)]: resultRecord.encode(result) } : {};
  });
}

export function challengeEchoes(
  turmaId: string,
  playerId: string,
  scoreOn: (day: Day) => ChallengeScore | undefined,
  today: Day,
): Echo[] {
  const [slot, oldest] = [slotOf(turmaId, playerId), oldestDayKept(today)];
  return byWeek(turmaId, today, (day) => {
    const score = day >= oldest ? scoreOn(day) : undefined;
    return score === undefined ? {} : { [challengeFieldOf(slot, day)]: challengeRecord.encode(score) };
  });
}

/** Removes every result of these players. */
export function purgeEchoes(turmaId: string, playerIds: string[], today: Day): Echo[] {
  const slots = playerIds.map((id) => slotOf(turmaId, id));
  return byWeek(turmaId, today, (day) =>
    Object.fromEntries(
      slots.flatMap((slot) => [fieldOf(slot, day), challengeFieldOf(slot, day)]).map((name) => [name, null]),
    ),
  );
}
