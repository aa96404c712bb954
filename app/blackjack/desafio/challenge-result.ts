import { type Message, messageLine, pictureLine, streakMark } from '@/app/_site/share/message';
import type { ResultKind } from '@/app/_site/share/summary';
import { dayInFigures, shortDate } from '@/app/_site/text/format';
import { QUESTIONS } from '@/lib/blackjack/coach/challenge';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import type { SharedResult } from '@/lib/share/result';
import { CHALLENGE_PATH } from '../paths';

/** `marks` has a bit for each question, the first lowest. */
const BITS = { day: 16, marks: 10, streak: 13 };

type Name = keyof typeof BITS;

/** The same every day, so that the picture gives nothing away. */
export const TEN_AND_SIX = [9, 18];

export const challengeResult = (day: Day, marks: boolean[], streak: number): SharedResult<Name> => ({
  day: dayNumber(day),
  marks: marks.reduce((bits, mark, nth) => bits + Number(mark) * 2 ** nth, 0),
  streak,
});

export const sharedMarks = (bits: number): boolean[] =>
  Array.from({ length: QUESTIONS }, (_, nth) => Boolean((bits >> nth) & 1));

export const scoreText = (marks: boolean[]): string =>
  `Acertos: ${marks.filter(Boolean).length}/${QUESTIONS}`;

export function praiseFor(marks: boolean[]): string {
  const missed = marks.filter((mark) => !mark).length;
  if (missed === 0) return 'Gabaritou!';
  if (missed <= 2) return 'A banca que se cuide';
  return missed <= 5 ? 'No caminho certo' : 'Aquecendo';
}

export const challengeMessage = (day: Day, marks: boolean[], streak: number): Message => [
  `Desafio do Blackjack ${dayInFigures(day)}`,
  pictureLine(
    marks.map((mark) => (mark ? '🟩' : '🟥')),
    marks.filter(Boolean).length,
    QUESTIONS,
  ),
  messageLine(praiseFor(marks), streakMark(streak)),
];

export const CHALLENGE_RESULT: ResultKind<Name> = {
  letter: 'd',
  bits: BITS,
  long: { tag: 'desafio', names: ['day', 'marks', 'streak'] },
  summarise({ day, marks: bits, streak }) {
    const marks = sharedMarks(bits);
    return {
      game: 'Blackjack',
      accent: 'felt',
      occasion: `Desafio de ${shortDate(dayFromNumber(day))}`,
      headline: praiseFor(marks),
      figure: scoreText(marks),
      details: [streak > 1 ? `${streak} dias seguidos` : 'As mesmas dez mãos para todos'],
      picture: { cards: TEN_AND_SIX, marks },
      play: { href: CHALLENGE_PATH, label: 'Fazer o desafio de hoje' },
    };
  },
};
