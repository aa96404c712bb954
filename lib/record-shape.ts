import type { z } from 'zod';

/** Turns a record's data in one format into the next format. */
export type Upgrade = (earlier: unknown) => unknown;

/** What a kind of record declares. Its format is one more than its number of upgrades, the first being from format 1. */
export type RecordShape<Value> = { kind: string; schema: z.ZodType<Value>; upgrades?: Upgrade[] };

/** `earlier` need describe only what `step` touches: the last format's schema checks the whole result. */
export const upgradeFrom =
  <Earlier>(earlier: z.ZodType<Earlier>, step: (data: Earlier) => unknown): Upgrade =>
  (data) =>
    step(earlier.parse(data));
