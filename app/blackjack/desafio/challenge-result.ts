import type { ResultKind } from '@/app/_site/share/summary';
import { shortDate } from '@/app/_site/text/format';
import { QUESTIONS } from '@/lib/blackjack/coach/challenge';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import type { SharedResult } from '@/lib/share/result';
import { CHALLENGE_PATH } from '../paths';

/** `marks` has a bit for each question, the first lowest. */
const NUMBERS = ['day', 'marks', 'streak'] as const;

type Name = (typeof NUMBERS)[number];

/** The same every day, so that the picture gives nothing away. */
const TEN_AND_SIX = [9, 18];

export const challengeResult = (day: Day, marks: boolean[], streak: number): SharedResult<Name> => ({
  day: dayNumber(day),
  marks: marks.reduce((bits, mark, nth) => bits + Number(mark) * 2 ** nth, 0),
  streak,
});

export const scoreText = (marks: boolean[]): string =>
  `Acertos: ${marks.filter(Boolean).length}/${QUESTIONS}`;

export function praiseFor(marks: boolean[]): string {
  const missed = marks.filter((mark) => !mark).length;
  if (missed === 0) return 'Gabaritou!';
  if (missed <= 2) return 'A banca que se cuide';
  return missed <= 5 ? 'No caminho certo' : 'Aquecendo';
}

export const CHALLENGE_RESULT: ResultKind<Name> = {
  tag: 'desafio',
  names: NUMBERS,
  summarise({ day, marks: bits, streak }) {
    const marks = Array.from({ length: QUESTIONS }, (_, nth) => Boolean((bits >> nth) & 1));
    return {
      game: 'Blackjack',
      accent: 'felt',
      occasion: `Desafio de ${shortDate(dayFromNumber(day))}`,
      headline: praiseFor(marks),
      figure: scoreText(marks),
      details: [streak > 1 ? `${streak} dias seguidos` : 'As mesmas dez mãos para todos'],
      emoji: marks.map((mark) => (mark ? '🟩' : '🟥')).join(''),
      picture: { cards: TEN_AND_SIX, marks },
      play: { href: CHALLENGE_PATH, label: 'Fazer o desafio de hoje' },
    };
  },
};
