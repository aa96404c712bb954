import type { ReactNode } from 'react';
import type { Day } from '@/lib/calendar/day';
import { spacedCode } from '@/lib/play/code';
import { openTablesIn } from '@/lib/player/tables';
import type { Fields } from '@/lib/store/store';
import { LinkList } from '../_components/link-list';
import { textFor } from '../_text/codes';
import { GAMES } from '../mesa/_parts/words';
import { unlessUnreadable } from './game-card';

export function OpenTables({ fields, day }: { fields: Fields; day: Day }): ReactNode {
  const links = (unlessUnreadable(() => openTablesIn(fields, day)) ?? []).map(({ id, title }) => ({
    href: `/mesa/${id}`,
    label: `${textFor(GAMES, title)?.title} · ${spacedCode(id)}`,
  }));
  return <LinkList title="Suas mesas" links={links} />;
}
