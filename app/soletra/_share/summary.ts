import { type ResultKind, type Summary, scoreBar } from '@/app/_site/share/summary';
import { count, shortDate } from '@/app/_site/text/format';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import type { SharedResult } from '@/lib/share/result';
import type { Game } from '@/lib/soletra/rules/game';
import { PERFECT_RANK } from '@/lib/soletra/rules/score';
import { view as viewOf } from '@/lib/soletra/rules/view';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { rankName } from '../_puzzle/rank-names';

const NUMBERS = [
  'dayNumber',
  'rank',
  'score',
  'found',
  'totalWords',
  'pangrams',
  'streak',
  'hinted',
  // Links from format 1 lack the remaining values, which are read as 0.
  'totalPoints',
  'clues',
  'extras',
] as const;

type Result = SharedResult<(typeof NUMBERS)[number]>;

export function soletraResult(day: Day, game: Game, streak: number): Result {
  const view = viewOf(game);
  return {
    dayNumber: dayNumber(day),
    rank: view.rank,
    score: view.score,
    found: view.found.length,
    totalWords: view.totalWords,
    pangrams: view.found.filter(({ pangram }) => pangram).length,
    streak,
    hinted: Number(game.progress.hinted),
    totalPoints: view.totalPoints,
    clues: game.progress.clues.length,
    extras: view.extras.length,
  };
}

function helpTaken({ hinted, clues }: Result): string[] {
  if (clues > 0) return [`com dicas (${count(clues, 'pista')})`];
  return hinted ? ['com dicas'] : [];
}

function emojiLine({ rank, score, totalPoints }: Result): string {
  const total = Math.max(1, totalPoints, score);
  const percent = Math.floor((100 * score) / total);
  const bar = scoreBar('🟨', totalPoints ? score / total : rank / PERFECT_RANK);
  return `${bar}${rank === PERFECT_RANK ? '👑' : '🐝'}${totalPoints ? ` ${percent}%` : ''}`;
}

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
      result.extras > 0 ? count(result.extras, 'extra') : [],
      streak > 0 ? `sequência de ${count(streak, 'dia')}` : [],
      helpTaken(result),
    ].flat(),
    emoji: emojiLine(result),
    picture: { letters: dailyPuzzle(day).letters },
    play: { href: `/soletra/${day}`, label: 'Jogar este Soletra' },
  };
}

export const SOLETRA_RESULT: ResultKind<keyof Result> = {
  tag: 'soletra',
  names: NUMBERS,
  summarise: soletraSummary,
};
