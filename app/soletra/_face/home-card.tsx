import type { ReactNode } from 'react';
import type { HomeCardProps } from '@/app/_site/face';
import { GameCard, unlessUnreadable } from '@/app/_site/frame/game-card';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { count } from '@/app/_site/text/format';
import { soletraView } from '@/lib/soletra/progress';
import type { View } from '@/lib/soletra/rules/view';
import { dailySource } from '@/lib/soletra/words/source';
import { rankName } from '../_puzzle/rank-names';

function progressOf({ ended, found, rank, score, totalWords }: View): { status: string; call: string } {
  if (!ended && found.length === 0)
    return { status: `Hoje são ${count(totalWords, 'palavra')}.`, call: 'Jogar' };
  return {
    status: `${rankName(rank)} · ${count(score, 'ponto')} · ${found.length}/${totalWords} palavras`,
    call: ended ? 'Ver resultado' : 'Continuar',
  };
}

export function SoletraCard({ fields, day, streak }: HomeCardProps): ReactNode {
  const source = dailySource(day);
  const view = unlessUnreadable(() => soletraView(fields, source));
  return (
    <GameCard
      href="/soletra"
      accent="honey"
      title="Soletra"
      about={streak > 1 ? `🔥 ${streak} dias seguidos` : 'O desafio do dia.'}
      picture={<HivePicture letters={(view ?? source.puzzle).letters} />}
      {...(view ? progressOf(view) : { status: null, call: 'Abrir' })}
    />
  );
}
