// How the server plays the waiting words that arrive with a request.
import { addDays, type Day, dayAt, isDay } from '../calendar/day';
import type { Play } from './play';
import { decodeWaiting, MAX_TYPED_LENGTH, WORDS_A_REQUEST } from './rules/waiting-word';

const PUZZLES_A_REQUEST = 10;

/** How late a word may arrive and still count for the day on which it was typed. */
const GRACE_DAYS = 2;

export type Clock = { today: Day; now: number };

/**
 * The encoded waiting words by puzzle, with the request's own puzzle first. Words past the limits are left for a
 * later request. So are words for a day that has not begun, which exist only if the server's clock has stepped back.
 */
export function waitingByPuzzle(field: string, today: Day, ownId?: string): Map<string, string[]> {
  const byPuzzle = new Map<string, string[]>(ownId === undefined ? [] : [[ownId, []]]);
  const isFuture = (id: string): boolean => isDay(id) && id > today;
  const words = field
    .split(/\r?\n/)
    .filter((encoded) => encoded && !isFuture(decodeWaiting(encoded).puzzleId));
  for (const encoded of words.slice(0, WORDS_A_REQUEST)) {
    const { puzzleId } = decodeWaiting(encoded);
    byPuzzle.set(puzzleId, [...(byPuzzle.get(puzzleId) ?? []), encoded]);
  }
  return new Map([...byPuzzle].slice(0, PUZZLES_A_REQUEST));
}

function dayTyped(at: number, puzzleDay: Day | null, { today, now }: Clock): Day {
  const claimed = at > 0 && at < now ? dayAt(at) : today;
  return claimed >= addDays(today, -GRACE_DAYS) && claimed >= (puzzleDay ?? '') ? claimed : today;
}

/** The guess that a waiting word makes. `puzzleDay` is null for a custom puzzle. */
export function waitingPlay(encoded: string, puzzleDay: Day | null, clock: Clock): Play {
  const { word, at, playerTag } = decodeWaiting(encoded);
  return {
    move: {
      type: 'guess',
      typed: word.slice(0, MAX_TYPED_LENGTH),
      today: dayTyped(at, puzzleDay, clock),
      at: Number.isNaN(at) ? undefined : at,
    },
    playerTag: Number.isNaN(at) ? null : playerTag,
  };
}
