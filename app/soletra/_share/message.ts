import {
  countIfAny,
  lineWithText,
  type Message,
  messageLine,
  PICTURE_LENGTH,
  pictureLine,
  streakMark,
} from '@/app/_site/share/message';
import { dayInFigures } from '@/app/_site/text/format';
import { dayFromNumber } from '@/lib/calendar/day';
import { foundAnswers, type Game } from '@/lib/soletra/rules/game';
import { PERFECT_RANK } from '@/lib/soletra/rules/score';
import { rankName } from '../_puzzle/rank-names';
import { helpText, type soletraResult } from './summary';

const MAX_STARS = 3;

function square(found: number, total: number): string {
  if (found === total) return '🟩';
  if (found === 0) return '⬜';
  return 2 * found >= total ? '🟨' : '🟧';
}

/** A square for each length of word, the shortest first. If there are too many lengths, the longest share the last. */
function squares(game: Game): string[] {
  const lengths = [...new Set(game.answers.map(({ key }) => key.length))].sort((a, b) => a - b);
  const cellOf = ({ key }: { key: string }): number =>
    Math.min(lengths.indexOf(key.length), PICTURE_LENGTH - 1);
  const [all, found] = [game.answers.map(cellOf), foundAnswers(game).map(cellOf)];
  const countIn = (cells: number[], cell: number): number => cells.filter((one) => one === cell).length;
  return lengths.slice(0, PICTURE_LENGTH).map((_, cell) => square(countIn(found, cell), countIn(all, cell)));
}

/** `title` is a custom puzzle's, which stands in place of the date. */
export function soletraMessage(
  game: Game,
  result: ReturnType<typeof soletraResult>,
  title?: string,
): Message {
  const { rank, score, found, totalWords, pangrams, hinted, clues, streak, extras } = result;
  const rankText = found > 0 && `${rankName(rank)}${rank === PERFECT_RANK ? ' 👑' : ''}`;
  const stars = Array<string>(Math.min(pangrams, MAX_STARS)).fill('⭐');
  const help = helpText(result);
  return [
    messageLine(
      title ? lineWithText('Soletra: ', title) : `Soletra ${dayInFigures(dayFromNumber(result.dayNumber))}`,
      rankText,
    ),
    found > 0 ? pictureLine([...squares(game), ...stars], found, totalWords) : 'Quantas palavras você acha?',
    messageLine(
      countIfAny(score, 'ponto'),
      help && `${hinted || clues ? '💡' : '🧠'} ${help}`,
      streakMark(streak),
      countIfAny(extras, 'extra'),
    ),
  ];
}
