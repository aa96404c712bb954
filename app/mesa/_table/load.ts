import { cache } from 'react';
import { FORGOTTEN_NAME } from '@/app/_cards/seat-name';
import { currentPlayer } from '@/app/_site/server/session';
import { isOffered } from '@/app/_site/server/settings';
import { currentSite } from '@/app/_site/server/store';
import { NO_NAME } from '@/lib/cards/standings';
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
    return isOffered(table.match.game.id)
      ? { table: tableView(table, id, Date.now(), hintFor), version }
      : 'hidden';
  },
);

/**
 * Replaces every `NO_NAME` in a view with its wording, so that no screen has to. Objects shared within the view
 * stay shared.
 */
export function withForgottenNamed(table: TableView): TableView {
  const copies = new Map<object, unknown>();
  function copy(value: unknown, key?: string): unknown {
    if (typeof value !== 'object' || value === null)
      return key === 'name' && value === NO_NAME ? FORGOTTEN_NAME : value;
    const made =
      copies.get(value) ??
      (Array.isArray(value)
        ? value.map((part) => copy(part))
        : Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part, name)])));
    copies.set(value, made);
    return made;
  }
  return copy(table) as TableView;
}
