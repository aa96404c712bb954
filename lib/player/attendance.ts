import { z } from 'zod';
import { dayAt } from '../calendar/day';
import { attendanceEcho } from '../records/attendance';
import { recordFormat } from '../store/record';
import { type Changes, type Echo, type Fields, unlessCorrupt } from '../store/store';
import { playerField } from './field';

/** The last day on which the player was counted, by game. */
export const COUNTED_ON = playerField('counted', {
  record: recordFormat({ kind: 'days counted', schema: z.record(z.string(), z.iso.date()) }),
  merge: (kept, joining) => ({
    ...kept,
    ...Object.fromEntries(Object.entries(joining).filter(([game, day]) => day > (kept[game] ?? ''))),
  }),
});

type Writing = { changes?: Changes; echoes?: Echo[] };

/** Adds to a player's write, if it is their first of the day in this game. `fields` must hold `COUNTED_ON`. */
export function attending<Decided extends Writing>(game: string, fields: Fields, decided: Decided): Decided {
  if (!decided.changes) return decided;
  const [counted = {}, today] = [unlessCorrupt(() => COUNTED_ON.in(fields)), dayAt(Date.now())];
  if ((counted[game] ?? '') >= today) return decided;
  return {
    ...decided,
    changes: { ...decided.changes, ...COUNTED_ON.set({ ...counted, [game]: today }) },
    echoes: [...(decided.echoes ?? []), attendanceEcho(game, today)],
  };
}
