import { count } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { QUESTIONS } from '@/lib/blackjack/coach/challenge';
import { type ChallengeLog, isOpen, marksOn } from '@/lib/blackjack/coach/challenge-log';
import type { Day } from '@/lib/calendar/day';
import { CHALLENGE_PATH } from '../paths';
import { praiseFor } from './challenge-result';

type Side = { who: string; note: string; figure: string; isAhead: boolean };

type Comparison = { headline: string; sides: Side[]; next: { href: string; label: string } };

const rightIn = (marks: boolean[]): number => marks.filter(Boolean).length;

const side = (who: string, marks: boolean[], isAhead = false): Side => ({
  who,
  note: marks.length < QUESTIONS ? `em ${count(marks.length, 'mão', 'mãos')}` : praiseFor(marks),
  figure: `${rightIn(marks)}/${marks.length}`,
  isAhead,
});

function todaysChallenge(log: ChallengeLog, today: Day): Comparison['next'] {
  const answered = marksOn(log, today).length;
  const unfinished = answered === 0 ? 'Fazer o desafio de hoje' : 'Continuar o desafio de hoje';
  return { href: CHALLENGE_PATH, label: answered < QUESTIONS ? unfinished : 'Ver meu resultado de hoje' };
}

/**
 * A shared challenge beside the opener's own try on that day. Null if they have begun neither that day's nor today's,
 * so that the plain invitation is true. A link names no player, so the words must also suit the opener's own link.
 */
export function comparison(log: ChallengeLog, today: Day, day: Day, theirs: boolean[]): Comparison | null {
  const own = marksOn(log, day);
  const next = todaysChallenge(log, today);
  if (own.length === 0) {
    if (marksOn(log, today).length === 0) return null;
    return { headline: 'Este resultado é de outro dia', sides: [side('Neste link', theirs)], next };
  }
  if (own.length < QUESTIONS) {
    const sides = [side('Você', own), side('Neste link', theirs)];
    if (!isOpen(log, day, today)) return { headline: 'Você não terminou este desafio', sides, next };
    return {
      headline: `Você está na mão ${own.length + 1} de ${QUESTIONS}`,
      sides,
      next: { href: withQuery(CHALLENGE_PATH, { dia: day }), label: 'Continuar o desafio' },
    };
  }
  const lead = rightIn(own) - rightIn(theirs);
  const gap = count(Math.abs(lead), 'acerto');
  return {
    headline: lead === 0 ? 'Igual ao seu placar' : `Você tem ${gap} a ${lead > 0 ? 'mais' : 'menos'}`,
    sides: [side('Você', own, lead > 0), side('Neste link', theirs, lead < 0)],
    next,
  };
}
