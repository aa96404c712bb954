import type { Table } from '../play/state';
import { forgetPlayer, handOver } from '../play/table';
import { touchTable, updateTable } from '../records/table';
import { OPEN_TABLES } from './card-fields';
import type { Tie } from './tie';

export const unitedAt = (table: Table, [id = '', ...aliases]: string[], now: number): Table =>
  aliases.reduce((before, alias) => handOver(before, alias, id, now), table);

export const SEATS: Tie = {
  list: OPEN_TABLES,
  limit: 30,
  unite: (store, code, ids) =>
    updateTable(store, code, (table) => {
      const united = table && unitedAt(table, ids, Date.now());
      return { outcome: null, table: united === table ? undefined : united };
    }),
  forget: (store, code, ids) =>
    touchTable(store, code, (table) =>
      ids.reduce((before, id) => forgetPlayer(before, id, Date.now()), table),
    ),
};
