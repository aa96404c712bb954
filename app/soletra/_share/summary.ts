import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { count, shortDate } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { type Day, dayFromNumber, dayNumber } from '@/lib/calendar/day';
import type { SharedResult } from '@/lib/share/result';
import type { Game } from '@/lib/soletra/rules/game';
import { view as viewOf } from '@/lib/soletra/rules/view';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { rankName } from '../_puzzle/rank-names';

const BITS = {
  dayNumber: 16,
  rank: 4,
  score: 13,
  found: 9,
  totalWords: 9,
  pangrams: 5,
  ended: 1,
  hinted: 1,
  streak: 13,
  clues: 9,
  extras: 12,
};

type Result = SharedResult<keyof typeof BITS>;

export function soletraResult(day: Day, game: Game, streak: number): Result {
  const view = viewOf(game);
  return {
    dayNumber: dayNumber(day),
    rank: view.rank,
    score: view.score,
    found: view.found.length,
    totalWords: view.totalWords,
    pangrams: view.found.filter(({ pangram }) => pangram).length,
    ended: Number(view.ended),
    hinted: Number(game.progress.hinted),
    streak,
    clues: game.progress.clues.length,
    extras: view.extras.length,
  };
}

/** The help that was taken. Taking none is said only of someone who found every word. */
export function helpText({ hinted, clues, found, totalWords }: Result): string | false {
  if (clues > 0) return count(clues, 'pista');
  if (hinted) return 'com dicas';
  return found > 0 && found === totalWords && 'sem dicas';
}

function soletraSummary(result: Result): Summary {
  const { rank, score, pangrams, extras, streak } = result;
  const day = dayFromNumber(result.dayNumber);
  return {
    game: 'Soletra',
    accent: 'honey',
    occasion: shortDate(day),
    headline: rankName(rank),
    figure: count(score, 'ponto'),
    details: [
      `${result.found}/${result.totalWords} palavras`,
      pangrams > 0 && count(pangrams, 'pangrama'),
      extras > 0 && count(extras, 'extra'),
      streak > 1 && `${streak} dias seguidos`,
      helpText(result),
    ].filter((detail) => detail !== false),
    picture: { letters: dailyPuzzle(day).letters },
    play: {
      href: withQuery(`/soletra/${day}`, { amigo: score > 0 ? String(score) : undefined }),
      label: 'Jogar este Soletra',
    },
  };
}

export const SOLETRA_RESULT: ResultKind<keyof Result> = {
  letter: 's',
  bits: BITS,
  long: {
    tag: 'soletra',
    names: 'dayNumber rank score found totalWords pangrams streak hinted totalPoints clues extras'.split(' '),
  },
  summarise: soletraSummary,
};
