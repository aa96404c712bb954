import type { ReactNode } from 'react';
import { LinkList } from '@/app/_components/link-list';
import type { Tool } from '@/app/_components/shell';
import { today } from '@/app/_server/clock';
import { report } from '@/app/_server/report';
import { siteStore } from '@/app/_server/store';
import type { Day } from '@/lib/calendar/day';
import type { PlayerView } from '@/lib/player/player';
import { recentIn } from '@/lib/player/recent';
import { TURMAS } from '@/lib/player/turma-results';
import { type Membership, ownTurmas } from '@/lib/player/turma-view';
import { type Fields, unlessCorrupt } from '@/lib/store/store';
import { standingsOn, turmaPath } from './scene';
import { placeText } from './words';

function standingText(membership: Membership, day: Day): string {
  const { rows } = standingsOn(membership, day);
  const own = rows.find(({ id }) => id === membership.me.id);
  if (own)
    return rows.length > 1
      ? `Você está em ${placeText(own.place)} de ${rows.length}`
      : 'Só você jogou até agora';
  return rows.length === 0
    ? 'Ninguém jogou ainda'
    : `${rows.length} já ${rows.length === 1 ? 'jogou' : 'jogaram'}. Falta você!`;
}

/** Where a player stands on a day in each of their turmas. Null if they have none; a page goes on without them. */
export async function ownTurmaList(own: PlayerView | null, day: Day): Promise<ReactNode> {
  try {
    const turmas = own ? await ownTurmas(await siteStore(), own, day) : [];
    const links = turmas.map((one) => ({
      href: turmaPath(one, { dia: day === today() ? undefined : day }),
      label: one.roster.title,
      detail: standingText(one, day),
    }));
    return links.length > 0 ? <LinkList title="Suas turmas" links={links} /> : null;
  } catch (error) {
    report(error);
    return null;
  }
}

export function TurmaOffer(): ReactNode {
  return (
    <section className="panel stack">
      <p>
        <b>Jogue com a família ou a classe.</b> Numa turma, o placar de todos se preenche sozinho, todo dia.
      </p>
      <a className="button" href="/turma">
        Criar uma turma
      </a>
    </section>
  );
}

/** For the bar of a player who has turmas: the way to the only one, or to the list of them. */
export function turmaTool(fields: Fields): Tool[] {
  const [first, second] = unlessCorrupt(() => recentIn(fields, TURMAS)) ?? [];
  return first
    ? [
        {
          href: second ? '/turma' : `/turma/${first.id}`,
          icon: 'people',
          label: second ? 'Suas turmas' : 'Sua turma',
        },
      ]
    : [];
}
