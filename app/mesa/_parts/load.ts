import { cache } from 'react';
import { currentPlayer } from '@/app/_server/session';
import { type Advice, adviceFor } from '@/lib/games/blackjack/coach';
import { type TableView, tableView } from '@/lib/play/view';
import { idAtTable } from '@/lib/player/tables';
import { readTable } from '@/lib/records/table';
import { siteStore } from '@/lib/store/open';

export type LoadedTable = { table: TableView; version: string; advice(): Advice | null };

/** One read serves both the page and its title. Only the view leaves this file. */
export const loadTable = cache(async (code: string): Promise<LoadedTable | null> => {
  const { table, version } = await readTable(await siteStore(), code);
  if (!table) return null;
  const player = await currentPlayer();
  const seen = tableView(table, player && (await idAtTable(player, table)), Date.now());
  const { match } = table;
  return {
    table: seen,
    version,
    advice: () =>
      match.game === 'blackjack' && match.state && seen.me ? adviceFor(match.state, seen.me.id) : null,
  };
});
