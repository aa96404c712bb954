import { scoreBar } from '@/app/_share/score-bar';
import type { ResultKind, Summary } from '@/app/_share/summary';
import { shortDate } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import { dailyPuzzle } from '@/lib/content/daily';
import { PERFECT_RANK } from '@/lib/games/soletra/ranks';
import type { View } from '@/lib/games/soletra/view';
import type { SharedResult } from '@/lib/share/result';
import { rankName } from './rank-names';

const NUMBERS = [
  'dayNumber',
  'rank',
  'score',
  'found',
  'totalWords',
  'pangrams',
  'streak',
  'hinted',
] as const;

type Result = SharedResult<(typeof NUMBERS)[number]>;

export const soletraResult = (day: Day, view: View, streak: number): Result => ({
  dayNumber: dayNumber(day),
  rank: view.rank,
  score: view.score,
  found: view.found.length,
  totalWords: view.totalWords,
  pangrams: view.found.filter(({ pangram }) => pangram).length,
  streak,
  hinted: Number(view.hints !== null),
});

function soletraSummary(result: Result): Summary {
  const { rank, streak } = result;
  const day = dayFromNumber(result.dayNumber);
  return {
    game: 'Soletra',
    accent: 'honey',
    occasion: shortDate(day),
    headline: rankName(rank),
    figure: count(result.score, 'ponto'),
    details: [
      `${result.found}/${result.totalWords} palavras`,
      count(result.pangrams, 'pangrama'),
      streak > 0 ? `sequência de ${count(streak, 'dia')}` : [],
      result.hinted ? 'com dicas' : [],
    ].flat(),
    emoji: `${scoreBar('🟨', rank / PERFECT_RANK)}${rank === PERFECT_RANK ? '👑' : '🐝'}`,
    picture: { letters: dailyPuzzle(day).letters },
    play: { href: `/soletra/${day}`, label: 'Jogar este Soletra' },
  };
}

export const SOLETRA_RESULT: ResultKind<keyof Result> = {
  tag: 'soletra',
  names: NUMBERS,
  summarise: soletraSummary,
};
