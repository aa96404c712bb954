import { cache } from 'react';
import { currentPlayer } from '@/app/_server/session';
import { type TableView, tableView } from '@/lib/play/view';
import { idAtTable } from '@/lib/player/tables';
import { readTable } from '@/lib/records/table';
import { siteStore } from '@/lib/store/open';

type LoadedTable = { table: TableView; version: string };

/** One read serves both the page and its title. Only the view leaves this file. */
export const loadTable = cache(async (code: string, hintFor?: number): Promise<LoadedTable | null> => {
  const { table, version } = await readTable(await siteStore(), code);
  if (!table) return null;
  const player = await currentPlayer();
  return {
    table: tableView(table, player && (await idAtTable(player, table)), Date.now(), hintFor),
    version,
  };
});
