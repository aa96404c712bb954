import type { ReactNode } from 'react';
import { currentPlayer } from '@/app/_site/server/session';
import { count, formatNumber } from '@/app/_site/text/format';
import { dayFromNumber } from '@/lib/calendar/day';
import { readPlayer } from '@/lib/player/player';
import type { SharedResult } from '@/lib/share/result';
import { progressField } from '@/lib/soletra/fields';
import { soletraView } from '@/lib/soletra/progress';
import { dailySource } from '@/lib/soletra/words/source';
import { puzzlePath } from '../_puzzle/paths';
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

/** A shared day beside the opener's own, if they have played it. */
export async function sideBySide(theirs: SharedResult<keyof Side | 'dayNumber'>): Promise<ReactNode> {
  const day = dayFromNumber(theirs.dayNumber);
  const own = soletraView(
    await readPlayer(await currentPlayer(), [progressField(day).name]),
    dailySource(day),
  );
  if (own.found.length === 0) return null;
  const lead = own.score - theirs.score;
  const gap = count(Math.abs(lead), 'ponto');
  return (
    <>
      <h2 className="verdict">
        {lead === 0 ? 'Deu empate!' : lead > 0 ? `Você está ${gap} na frente!` : `Você está ${gap} atrás`}
      </h2>
      <dl className="tiles versus">
        {side('Você', { ...own, found: own.found.length }, lead > 0)}
        {side('Quem mandou', theirs, lead < 0)}
      </dl>
      <a className="button primary" href={puzzlePath(day)}>
        {own.ended ? 'Ver meu resultado' : 'Continuar jogando'}
      </a>
    </>
  );
}
