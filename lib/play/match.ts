// The two card games behind one face, so that the table needs to know neither.
import { z } from 'zod';
import type { SeatId, Seating } from '../cards/seating';
import type { Seed } from '../cards/shuffle';
import { playCoached } from '../games/blackjack/coach';
import * as blackjack from '../games/blackjack/game';
import { withNewShoe } from '../games/blackjack/round';
import { MAX_SEATS, TABLE_NAMES } from '../games/blackjack/rules';
import { blackjackSchema } from '../games/blackjack/schema';
import * as trinta from '../games/trinta-e-um/game';
import { MAX_PLAYERS, MIN_PLAYERS } from '../games/trinta-e-um/rules';
import { matchSchema } from '../games/trinta-e-um/state';
import { accept, type Result, refuse } from '../result';

/** `state` is null until the host starts. */
export const tableMatchSchema = z.discriminatedUnion('game', [
  z.object({ game: z.literal('blackjack'), table: z.enum(TABLE_NAMES), state: blackjackSchema.nullable() }),
  z.object({ game: z.literal('trinta-e-um'), state: matchSchema.nullable() }),
]);

export type Match = z.infer<typeof tableMatchSchema>;

export type GameMove =
  { game: 'blackjack'; move: blackjack.Move } | { game: 'trinta-e-um'; move: trinta.Move };

export type GameRefusal = blackjack.Refusal | trinta.Refusal;

export const GAME_LIMITS = {
  blackjack: { fewest: 1, most: MAX_SEATS, bots: false },
  'trinta-e-um': { fewest: MIN_PLAYERS, most: MAX_PLAYERS, bots: true },
};

export const startMatch = (match: Match, seats: Seating[], seed: Seed): Match =>
  match.game === 'blackjack'
    ? { ...match, state: blackjack.start({ table: match.table, seats }, seed) }
    : { ...match, state: trinta.start({ seats }, seed) };

export function waitingFor(match: Match): SeatId[] {
  if (!match.state) return [];
  return match.game === 'blackjack' ? blackjack.waitingFor(match.state) : trinta.waitingFor(match.state);
}

export const isOver = (match: Match): boolean =>
  match.game === 'trinta-e-um' && match.state?.phase === 'ended';

/** A seat's chips or points, if the game has it seated. */
export const stackOf = (match: Match, seat: SeatId): number | undefined =>
  match.game === 'blackjack'
    ? match.state?.seats.find(({ id }) => id === seat)?.chips
    : match.state?.seats.find(({ id }) => id === seat)?.points;

export function playMatch(
  match: Match,
  seat: SeatId,
  chosen: GameMove,
  seating: Seating[],
): Result<Match, GameRefusal> {
  if (match.game === 'blackjack' && chosen.game === 'blackjack' && match.state) {
    // The host chose the rules, so a bet cannot.
    const move = chosen.move.type === 'bet' ? { ...chosen.move, table: match.table } : chosen.move;
    const result = playCoached(match.state, seat, move);
    return result.ok ? accept({ ...match, state: result.state }) : result;
  }
  if (match.game === 'trinta-e-um' && chosen.game === 'trinta-e-um' && match.state) {
    // Seats change only at the deal, so a showdown or a final table stays as it was played.
    const isDeal = chosen.move.type === 'next-round' || chosen.move.type === 'rematch';
    const state = isDeal ? trinta.reseat(match.state, seating) : match.state;
    const result = trinta.play(
      state,
      chosen.move.type === 'end' ? (state.seats[0]?.id ?? seat) : seat,
      chosen.move,
    );
    return result.ok ? accept({ ...match, state: result.state }) : result;
  }
  return refuse('not-allowed');
}

/** Null while chips are at stake. Otherwise the last shoe is put away, so that it too can be checked. */
export function closeMatch(match: Match): Match | null {
  if (match.game !== 'blackjack' || !match.state) return match;
  return blackjack.roundUnderWay(match.state)
    ? null
    : { ...match, state: { ...match.state, ...withNewShoe(match.state) } };
}

/** Blackjack takes newcomers as soon as bets are open. */
export const admit = (match: Match, seating: Seating[]): Match =>
  match.game === 'blackjack' && match.state
    ? { ...match, state: blackjack.reseat(match.state, seating) }
    : match;

/** What is played for someone absent: nothing that risks a chip or a card. */
function safeMove(match: Match): GameMove {
  if (match.game === 'trinta-e-um') return { game: match.game, move: { type: 'keep' } };
  const phase = match.state?.round?.phase ?? 'settled';
  return {
    game: match.game,
    move: { type: ({ settled: 'pass', insurance: 'decline', playing: 'stand' } as const)[phase] },
  };
}

/** Plays a seat's whole turn safely, all of its split hands included. */
export function playSafely(match: Match, seat: SeatId): Match {
  const safe = safeMove(match);
  // Not `playCoached`: the coach should not judge a move that the player did not make.
  if (match.game === 'blackjack' && safe.game === 'blackjack' && match.state) {
    const result = blackjack.play(match.state, seat, safe.move);
    if (!result.ok) return match;
    const next = { ...match, state: result.state };
    return safe.move.type === 'stand' && result.state.round?.phase === 'playing'
      ? playSafely(next, seat)
      : next;
  }
  const result = playMatch(match, seat, safe, []);
  return result.ok ? result.state : match;
}
