import { scoreBar } from '@/app/_share/score-bar';
import type { Summary } from '@/app/_share/summary';
import { shortDate } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import { dailyPuzzle } from '@/lib/content/daily';
import { PERFECT_RANK } from '@/lib/games/soletra/ranks';
import type { View } from '@/lib/games/soletra/view';
import type { ResultOf } from '@/lib/share/result';
import { rankName } from './rank-names';

export const soletraResult = (day: Day, view: View, streak: number): ResultOf<'soletra'> => ({
  game: 'soletra',
  dayNumber: dayNumber(day),
  rank: view.rank,
  score: view.score,
  found: view.found.length,
  totalWords: view.totalWords,
  pangrams: view.found.filter(({ pangram }) => pangram).length,
  streak,
  hinted: Number(view.hints !== null),
});

export function soletraSummary(result: ResultOf<'soletra'>): Summary {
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
