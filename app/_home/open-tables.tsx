import type { ReactNode } from 'react';
import type { Day } from '@/lib/calendar/day';
import { spacedCode } from '@/lib/play/code';
import { openTablesIn } from '@/lib/player/tables';
import type { Fields } from '@/lib/store/store';
import { unlessUnreadable } from '../_components/game-card';
import { LinkList } from '../_components/link-list';
import { findCardFace } from '../_faces';
import { isOffered } from '../_server/settings';

const SHOWN = 10;

export function OpenTables({ fields, day }: { fields: Fields; day: Day }): ReactNode {
  const links = (unlessUnreadable(() => openTablesIn(fields, day)) ?? [])
    .filter(({ game = '' }) => isOffered(game))
    .slice(0, SHOWN)
    .map(({ id, game = '' }) => ({
      href: `/mesa/${id}`,
      label: `${findCardFace(game)?.title} · ${spacedCode(id)}`,
    }));
  return <LinkList title="Suas mesas" links={links} />;
}
