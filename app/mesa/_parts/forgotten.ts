import { FORGOTTEN_NAME } from '@/app/_cards/standing-name';
import { NO_NAME } from '@/lib/cards/bench';
import type { TableView } from '@/lib/cards/table/view';

/** Words every lost name, however deep in a game's view, so that no screen has to. A part that a view holds twice stays one object. */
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
