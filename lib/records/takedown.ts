// What the site's owner removes by its code. A mark stays, so that its link can say so.

import { z } from 'zod';
import { dayAt } from '../calendar/day';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Echo, type Store } from '../store/store';
import { FENCE, update } from '../store/update';
import { isClosed, without } from '../turma/roster';
import { tableRead } from './table';
import { ROSTER_FIELDS, rosterIn, savingRoster, turmaKey } from './turma';
import { purgeEchoes } from './turma-week';

const record = recordFormat({ kind: 'takedown', schema: z.iso.date() });

const keyOf = (code: string): string => `taken-down:${code}`;

const mark = (code: string): Echo => ({
  key: keyOf(code),
  fields: { on: record.encode(dayAt(Date.now())) },
  ttlSeconds: 401 * DAY_SECONDS,
});

export const wasTakenDown = async (store: Store, code: string): Promise<boolean> =>
  record.decode((await store.read(keyOf(code), ['on'])).fields.on) !== undefined;

/** Leaves no mark where there is no table. */
export const takeDownTable = (store: Store, code: string): Promise<null> =>
  update(store, tableRead(code).key, tableRead(code).names, (fields) => ({
    outcome: null,
    write: Object.keys(fields).length > 0 ? { ...FENCE, replace: true, echoes: [mark(code)] } : undefined,
  }));

/** Gives the players who were in it. Leaves no mark on a turma that had closed already. */
export const takeDownRoster = (store: Store, id: string): Promise<string[]> =>
  update(store, turmaKey(id), ROSTER_FIELDS, (fields) => {
    const roster = rosterIn(fields);
    if (!roster || isClosed(roster)) return { outcome: [] };
    const owners = roster.members.map(({ owner }) => owner);
    return {
      outcome: owners,
      write: savingRoster(roster, without(roster, roster.members), [
        ...purgeEchoes(id, owners, dayAt(Date.now())),
        mark(id),
        mark(roster.invitation),
      ]),
    };
  });
