import type { ReactNode } from 'react';
import type { CardFace } from '@/app/_cards/card-face';
import type { Face } from '@/app/_site/face';
import { unlessUnreadable } from '@/app/_site/frame/game-card';
import { LinkList } from '@/app/_site/frame/parts';
import type { Day } from '@/lib/calendar/day';
import { openTablesIn } from '@/lib/cards/table/commands';
import { OPEN_TABLES, tablesFeature } from '@/lib/cards/table/feature';
import { spacedCode } from '@/lib/share/code';
import type { Fields } from '@/lib/store/store';

const TABLES_SHOWN = 10;

function openTables(games: CardFace[], fields: Fields, day: Day): ReactNode {
  const links = (unlessUnreadable(() => openTablesIn(fields, day)) ?? []).flatMap(({ id, game }) =>
    games
      .filter((face) => face.id === game)
      .map(({ title }) => ({ href: `/mesa/${id}`, label: `${title} · ${spacedCode(id)}` })),
  );
  return <LinkList title="Suas mesas" links={links.slice(0, TABLES_SHOWN)} />;
}

export const tablesFace = (games: CardFace[]): Face => ({
  id: tablesFeature.id,
  home: {
    fields: () => [OPEN_TABLES.name],
    section: (own, day) => openTables(games, own?.fields ?? {}, day),
  },
  targetHeading: ({ title }) => ({
    kind: 'Mesa',
    title: games.find(({ id }) => id === title)?.title ?? title,
  }),
});
