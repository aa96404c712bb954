import { addDays, type Day, dayNumber } from '@/lib/calendar/day';
import { type Candidate, type Hive, hiveId } from './candidates';
import { misfit, targetFor } from './difficulty';
import { seededOrder } from './seeded';

const MOST_SHARED_LETTERS = 4;

/** Sets last used within this many days of the oldest count as equally old, which leaves a choice of size. */
export const REUSE_WINDOW_DAYS = 14;

type Use = { dayNumber: number; centre: string };

export const canBeNeighbours = (a: Hive, b: Hive): boolean =>
  a.centre !== b.centre &&
  [...a.set].filter((letter) => b.set.includes(letter)).length <= MOST_SHARED_LETTERS;

/** The items whose cost is within `slack` of the lowest. */
function cheapest<Item>(items: Item[], costOf: (item: Item) => number, slack = 0): Item[] {
  const costed = items.map((item) => ({ item, cost: costOf(item) }));
  const lowest = costed.reduce((least, { cost }) => Math.min(least, cost), Number.POSITIVE_INFINITY);
  return costed.filter(({ cost }) => cost <= lowest + slack).map(({ item }) => item);
}

const orAll = <Item>(preferred: Item[], all: Item[]): Item[] => (preferred.length > 0 ? preferred : all);

/** The days settled so far, and the choice of a hive for one more. */
export class Schedule {
  private readonly hives = new Map<Day, Hive>();
  private readonly usesBySet = new Map<string, Use[]>();

  place(day: Day, hive: Hive): void {
    this.hives.set(day, hive);
    this.usesBySet.set(hive.set, [...this.usesOf(hive), { dayNumber: dayNumber(day), centre: hive.centre }]);
  }

  /** Those of the hives that differ enough from the day before and the day after. */
  fitting<Each extends Hive>(day: Day, hives: Each[]): Each[] {
    const neighbours = [-1, 1].flatMap((step) => this.hives.get(addDays(day, step)) ?? []);
    return hives.filter((hive) => neighbours.every((neighbour) => canBeNeighbours(hive, neighbour)));
  }

  choose(day: Day, candidates: Candidate[]): Candidate | undefined {
    const unused = candidates.filter(({ set }) => !this.usesBySet.has(set));
    const fresh = this.fitting(day, unused);
    const pool = fresh.length > 0 ? fresh : this.oldest(day, this.fitting(day, candidates));
    const target = targetFor(day);
    const best = cheapest(pool, (candidate) => misfit(candidate, target));
    return seededOrder(best, day, hiveId)[0];
  }

  private usesOf(hive: Hive): Use[] {
    return this.usesBySet.get(hive.set) ?? [];
  }

  /** The sets unused for longest, each with a centre other than its last and, if possible, one never used. */
  private oldest(day: Day, candidates: Candidate[]): Candidate[] {
    const number = dayNumber(day);
    const gap = (use: Use): number => Math.abs(number - use.dayNumber);
    const rest = (hive: Hive): number => Math.min(...this.usesOf(hive).map(gap));
    const hasNewCentre = (hive: Hive): boolean =>
      !this.usesOf(hive).some((use) => use.centre === hive.centre && gap(use) === rest(hive));
    const wasNeverPlayed = (hive: Hive): boolean =>
      this.usesOf(hive).every((use) => use.centre !== hive.centre);

    const recentred = orAll(candidates.filter(hasNewCentre), candidates);
    const rested = cheapest(recentred, (hive) => -rest(hive), REUSE_WINDOW_DAYS);
    return orAll(rested.filter(wasNeverPlayed), rested);
  }
}
