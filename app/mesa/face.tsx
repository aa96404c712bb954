import type { ReactNode } from 'react';
import type { CardFace } from '@/app/_cards/card-face';
import { mergeChoice } from '@/app/_cards/merge-choice';
import type { Face } from '@/app/_site/face';
import { unlessUnreadable } from '@/app/_site/frame/game-card';
import { LinkList } from '@/app/_site/frame/parts';
import type { Day } from '@/lib/calendar/day';
import { openTablesIn } from '@/lib/cards/table/commands';
import { OPEN_TABLES, tablesFeature } from '@/lib/cards/table/feature';
import { recentIn } from '@/lib/player/recent';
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

function sharesTable(kept: Fields, joining: Fields): boolean {
  const tables = new Set(recentIn(kept, OPEN_TABLES).map(({ id }) => id));
  return recentIn(joining, OPEN_TABLES).some(({ id }) => tables.has(id));
}

const AT_TABLE = { occasion: 'Mesa de amigos', figure: 'Guardamos o seu lugar', headline: 'Entrar na mesa' };

/** What all the offered card games have in common. */
export const tablesFace = (games: CardFace[]): Face => ({
  id: tablesFeature.id,
  home: {
    fields: () => [OPEN_TABLES.name],
    section: (own, day) => openTables(games, own?.fields ?? {}, day),
  },
  codeNoun: 'mesa',
  privacy: {
    'No servidor': 'Dos jogos de cartas, ficam as suas partidas e os nomes digitados.',
    'Numa mesa de amigos':
      'o nome que você digitou e as suas jogadas, por 7 dias desde a última jogada da mesa. Se você apagar seus dados, o nome some e os pontos ficam sem dono, para o placar dos outros não mudar.',
  },
  erasure: { leaves: 'das mesas de amigos' },
  beforeMerge: ({ fields: kept }, { fields: joining }) => (
    <>
      {games.map((face) => mergeChoice(face, kept, joining))}
      {sharesTable(kept, joining) && (
        <p className="note">Na mesa em que os dois se sentaram, fica o lugar que jogou mais.</p>
      )}
    </>
  ),
  invitations: Object.fromEntries(
    games.map(({ id, title, accent, poster }) => [
      `mesa-${id}`,
      { game: title, accent, ...poster, ...AT_TABLE },
    ]),
  ),
  targetHeading: ({ title }) => ({
    kind: 'Mesa',
    title: games.find(({ id }) => id === title)?.title ?? title,
  }),
});
