import type { ReactNode } from 'react';
import { currentPlayer } from '@/app/_site/server/session';
import { count, formatNumber } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { dayFromNumber } from '@/lib/calendar/day';
import { readPlayer } from '@/lib/player/player';
import type { SharedResult } from '@/lib/share/result';
import { progressField } from '@/lib/soletra/fields';
import { soletraView } from '@/lib/soletra/progress';
import { dailySource } from '@/lib/soletra/words/source';
import { rankName } from '../_puzzle/rank-names';

type Side = Record<'score' | 'rank' | 'found', number>;

const side = (who: string, { score, rank, found }: Side, isAhead: boolean): ReactNode => (
  <div className={isAhead ? 'ahead' : undefined}>
    <dt>
      <b>{who}</b> <span>{rankName(rank)}</span> <span>{count(found, 'palavra')}</span>
    </dt>
    <dd>{formatNumber(score)}</dd>
  </div>
);

/**
 * A shared day beside the opener's own, if they have played it. A link names no player, so it may be the opener's own,
 * and the words must be true then too.
 */
export async function sideBySide(theirs: SharedResult<keyof Side | 'dayNumber'>): Promise<ReactNode> {
  const day = dayFromNumber(theirs.dayNumber);
  const own = soletraView(
    await readPlayer(await currentPlayer(), [progressField(day).name]),
    dailySource(day),
  );
  if (own.found.length === 0) return null;
  const lead = own.score - theirs.score;
  // A score that is higher than the opener's is someone else's.
  const amigo = lead < 0 && !own.ended ? String(theirs.score) : undefined;
  const gap = count(Math.abs(lead), 'ponto');
  return (
    <>
      <h2 className="verdict">
        {lead === 0 ? 'Igual ao seu placar' : `Você tem ${gap} a ${lead > 0 ? 'mais' : 'menos'}`}
      </h2>
      <dl className="tiles versus">
        {side('Você, agora', { ...own, found: own.found.length }, lead > 0)}
        {side('Neste link', theirs, lead < 0)}
      </dl>
      <a className="button primary" href={withQuery(`/soletra/${day}`, { amigo })}>
        {own.ended ? 'Ver meu resultado' : 'Continuar jogando'}
      </a>
    </>
  );
}
