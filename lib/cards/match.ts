// A match, the same around one phone and at a table: it starts level, ends once, and then allows only a rematch.

import { accept, type Result, refuse } from '../result';
import type { CardGame, MoveKind } from './card-game';
import type { SeatId, Seating } from './seating';
import type { Seed } from './shuffle';
import { type Standing, standingsOf } from './standings';

/** `state` is null until the host starts the match. `isStopped` means that someone ended it before its rules did. */
export type Match = { game: CardGame; options: unknown; state: unknown; isStopped: boolean };

export const isOver = ({ game, state, isStopped }: Omit<Match, 'options'>): boolean =>
  state !== null && (isStopped || game.isOver(state));

const isUnderWay = (match: Match): boolean => match.state !== null && !isOver(match);

/** A match that has not started or is over stays as it is. */
export const withState = (match: Match, change: (state: unknown) => unknown): Match =>
  isUnderWay(match) ? { ...match, state: change(match.state) } : match;

export const waitingFor = (match: Match): SeatId[] =>
  isUnderWay(match) ? match.game.waitingFor(match.state) : [];

/** Nobody brings chips or points into a new match. */
export function startMatch(game: CardGame, seating: Seating[], options: unknown, seed: Seed): Match {
  const seats = seating.map(({ id, name, bot }) => ({ id, name, bot }));
  return { game, options, state: game.start(seats, options, seed), isStopped: false };
}

export function stopMatch(match: Match): Result<Match, 'round-under-way'> {
  if (!isUnderWay(match)) return accept(match);
  const state = match.game.stop(match.state);
  return state === null ? refuse('round-under-way') : accept({ ...match, state, isStopped: true });
}

/** The form is parsed only once the game is known. `read` returns undefined if the form is not a move of that game. */
export type MoveCommand = { type: 'move'; read(game: string): unknown };

export type MatchCommand = MoveCommand | { type: 'end' } | { type: 'rematch' };

/** `seating` is who would play the next round or a rematch, and `seed` is the rematch's. */
type Room = { seating: Seating[]; seed: Seed; isTable: boolean };

type Played = { match: Match; kind: MoveKind | 'end' | 'rematch' };

/** Every card move goes through this function. */
export function playMatch(
  match: Match,
  seat: SeatId,
  given: MatchCommand,
  room: Room,
): Result<Played, string> {
  const { game, state } = match;
  if (state === null) return refuse('not-allowed');
  // The sender's page had not yet shown that the match ended, or that someone else asked for the rematch.
  if (isOver(match) !== (given.type === 'rematch')) return refuse('stale');
  if (given.type === 'move') return playMove(match, seat, given.read(game.id), room);
  if (given.type === 'end') {
    const stopped = stopMatch(match);
    return stopped.ok ? accept({ match: stopped.state, kind: 'end' }) : stopped;
  }
  if (room.seating.length < game.seatLimits.fewest) return refuse('too-few-players');
  return accept({ match: startMatch(game, room.seating, game.optionsOf(state), room.seed), kind: 'rematch' });
}

function playMove(
  match: Match,
  seat: SeatId,
  move: unknown,
  { seating, isTable }: Room,
): Result<Played, string> {
  if (move === undefined) return refuse('not-allowed');
  const { game } = match;
  const kind = game.kindOf(move);
  const isDeal = isTable && kind === 'deal';
  const state = isDeal ? game.reseat(match.state, seating) : match.state;
  const result = game.play(state, seat, move, isTable ? match.options : null);
  if (result.ok) return accept({ match: { ...match, state: result.state }, kind });
  // Two people may ask for the same deal at once, and the second has done nothing wrong.
  return isDeal && result.refusal === 'not-allowed' ? refuse('stale') : result;
}

export type MatchView<View = unknown> = { view: View; standings: Standing[]; isOver: boolean };

/** `present` are the seats that have not left. */
export const matchView = <State, View>(
  { game, state, isStopped }: { game: CardGame<State, unknown, View>; state: State; isStopped: boolean },
  seat: SeatId | null,
  withHint: boolean,
  present: { id: SeatId }[] = game.seats(state),
): MatchView<View> => ({
  view: game.view(state, seat, withHint),
  standings: standingsOf(game.scores(state), present),
  isOver: isOver({ game, state, isStopped }),
});

/** Every card form carries a count of decisions that never resets, so a double tap or an old tab changes nothing. */
export const countDecision = (made: number, onForm: number): Result<number, 'stale'> =>
  made === onForm ? accept(made + 1) : refuse('stale');
