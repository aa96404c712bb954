import type { SiteFeature } from '../../games/feature';
import { wasTakenDown } from '../../games/moderation';
import type { Tie } from '../../player/feature';
import { recentList } from '../../player/recent';
import { readCode } from '../../share/code';
import { readTable, takeDownTable, touchTable, updateTable } from './record';
import type { Table } from './state';
import { forgetPlayer, handOver } from './table';

/** An entry's id is the table's code. Its limit is that of `SEATS`. */
export const OPEN_TABLES = recentList('tables', { limit: Number.POSITIVE_INFINITY, titleWasGame: true });

export const unitedAt = (table: Table, [id = '', ...aliases]: string[], now: number): Table =>
  aliases.reduce((before, alias) => handOver(before, alias, id, now), table);

export const SEATS: Tie = {
  list: OPEN_TABLES,
  limit: 30,
  unite: (site, code, ids) =>
    updateTable(site, code, (table) => {
      const united = table && unitedAt(table, ids, Date.now());
      return { outcome: null, table: united === table ? undefined : united };
    }),
  forget: (site, code, ids) =>
    touchTable(site, code, (table) =>
      ids.reduce((before, id) => forgetPlayer(before, id, Date.now()), table),
    ),
};

export const tablesFeature: SiteFeature = {
  id: 'tables',
  fields: [OPEN_TABLES],
  ties: [SEATS],
  moderated: {
    async find(site, pasted) {
      const code = readCode(pasted);
      if (!code) return 'missing';
      const { table } = await readTable(site, code);
      if (!table) return (await wasTakenDown(site.store, code)) ? 'taken-down' : 'missing';
      // A table has no title of its own, so its game's id stands in.
      return { id: code, title: table.match.game.id, texts: table.members.map(({ name }) => name) };
    },
    takeDown: ({ store }, code) => takeDownTable(store, code),
  },
};
