// Playing around one phone. Whose cards are showing is stored, so neither Back nor a reload can bring a hand back.
import { z } from 'zod';
import type { SeatId } from '@/lib/cards/seating';
import { accept, type Result, refuse } from '@/lib/result';
import { type Move, play, type Refusal, waitingFor } from './game';
import { matchSchema, type State } from './state';
import { type View, view } from './view';

export const passingSchema = z.object({
  match: matchSchema,
  /** Who has taken the phone to look. */
  holder: z.int().nullable(),
});

export type Passing = z.infer<typeof passingSchema>;

export type PassingMove = Move | { type: 'look' | 'pass-on' };

/** `cover` holds no cards; `drawn` shows a swap to its player before the phone moves on. */
export type Screen = 'table' | 'cover' | 'drawn';

const people = ({ seats }: State): SeatId[] => seats.filter(({ bot }) => !bot).map(({ id }) => id);

function screenOf({ match, holder }: Passing): Screen {
  const [turn] = waitingFor(match);
  if (holder !== null) return holder === turn ? 'table' : 'drawn';
  return turn !== undefined && people(match).length > 1 ? 'cover' : 'table';
}

export function passingView(passing: Passing): { screen: Screen; view: View } {
  const { match, holder } = passing;
  const [only = null, second] = people(match);
  return { screen: screenOf(passing), view: view(match, second === undefined ? only : holder) };
}

export function playPassing(passing: Passing, move: PassingMove): Result<Passing, Refusal> {
  const { match, holder } = passing;
  const screen = screenOf(passing);
  const [turn] = waitingFor(match);
  switch (move.type) {
    case 'look':
      return screen === 'cover' ? accept({ match, holder: turn ?? null }) : refuse('not-allowed');
    case 'pass-on':
      return screen === 'drawn' ? accept({ match, holder: null }) : refuse('not-allowed');
    default: {
      const result =
        screen === 'table' ? play(match, turn ?? match.seats[0]?.id ?? 0, move) : refuse('not-allowed');
      return result.ok
        ? accept({ match: result.state, holder: move.type === 'swap' ? holder : null })
        : result;
    }
  }
}
