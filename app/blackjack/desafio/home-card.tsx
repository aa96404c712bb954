import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import type { HomeCardProps } from '@/app/_site/face';
import { GameCard, unlessUnreadable } from '@/app/_site/frame/game-card';
import { QUESTIONS } from '@/lib/blackjack/coach/challenge';
import { marksOn } from '@/lib/blackjack/coach/challenge-log';
import { challengesIn } from '@/lib/blackjack/feature';
import { CHALLENGE_PATH } from '../paths';
import { scoreText, TEN_AND_SIX } from './challenge-result';

function progressOf(marks: boolean[]): { status: string; call: string } {
  if (marks.length === 0) return { status: `Hoje são ${QUESTIONS} mãos.`, call: 'Jogar' };
  if (marks.length < QUESTIONS)
    return { status: `Mão ${marks.length + 1} de ${QUESTIONS}.`, call: 'Continuar' };
  return { status: scoreText(marks), call: 'Ver resultado' };
}

export function ChallengeCard({ fields, day, streak }: HomeCardProps): ReactNode {
  const marks = unlessUnreadable(() => marksOn(challengesIn(fields), day));
  return (
    <GameCard
      href={CHALLENGE_PATH}
      accent="felt"
      title="Desafio do Blackjack"
      about={streak > 1 ? `🔥 ${streak} dias seguidos` : 'Pedir ou parar?'}
      picture={<Cards cards={TEN_AND_SIX} />}
      {...(marks ? progressOf(marks) : { status: null, call: 'Abrir' })}
    />
  );
}
