import { FORGOTTEN_NAME } from '@/app/_cards/standing-name';
import { NO_NAME } from '@/lib/cards/bench';
import type { TableView } from '@/lib/play/view';

/** Words every lost name, however deep in a game's view, so that no screen has to. */
export const withForgottenNamed = (table: TableView): TableView =>
  JSON.parse(JSON.stringify(table), (key, value: unknown) =>
    key === 'name' && value === NO_NAME ? FORGOTTEN_NAME : value,
  );
