import type { ReactNode } from 'react';
import { siteStore } from '@/app/_site/server/store';
import type { Day } from '@/lib/calendar/day';
import type { PlayerView } from '@/lib/player/player';
import { ownTurmas } from '@/lib/turma/view';

/** Says which name stays in each turma that both players are in: that of whoever joined first. */
export async function beforeMerge(kept: PlayerView, joining: PlayerView, today: Day): Promise<ReactNode> {
  const store = await siteStore();
  const [own, others] = await Promise.all([ownTurmas(store, kept, today), ownTurmas(store, joining, today)]);
  return own.map(({ roster, me }) => {
    const other = others.find((one) => one.roster.id === roster.id)?.me;
    const [stays, goes] = roster.members.filter(({ id }) => id === me.id || id === other?.id);
    return (
      stays &&
      goes && (
        <p className="note" key={roster.id}>
          Na turma <bdi translate="no">{roster.title}</bdi> fica o nome{' '}
          <b>
            <bdi translate="no">{stays.name}</bdi>
          </b>
          , e <bdi translate="no">{goes.name}</bdi> sai do placar.
        </p>
      )
    );
  });
}
