import { cache } from 'react';
import { offeredToViewer } from '@/app/_site/server/offer';
import { currentPlayer } from '@/app/_site/server/session';
import { currentSite } from '@/app/_site/server/store';
import { seeTable } from '@/lib/cards/table/commands';
import { readTable } from '@/lib/cards/table/record';
import { type TableView, tableView } from '@/lib/cards/table/view';
import { onPrimary } from '@/lib/store/store';

type LoadedTable = { table: TableView; version: string };

/** One read serves both the page and its title. Only the view leaves this file. */
export const loadTable = cache(
  async (code: string, hintFor?: number): Promise<LoadedTable | 'hidden' | null> => {
    const site = await currentSite();
    const player = await currentPlayer();
    const { table, version, id } = player
      ? await seeTable(player, code)
      : { ...(await readTable({ ...site, store: onPrimary(site.store) }, code)), id: null };
    if (!table) return null;
    return (await offeredToViewer())(table.match.game.id)
      ? { table: tableView(table, id, Date.now(), hintFor), version }
      : 'hidden';
  },
);
