// A card game under way, the same around one phone and at a table.

import { accept, type Result, refuse } from '../result';
import type { CardGame, MoveKind } from './card-game';
import type { SeatId, Seating } from './seating';
import { type Standing, standingsOf } from './standings';

/** `state` is null until the host starts the match. */
export type Match = { game: CardGame; options: unknown; state: unknown };

export const withState = (match: Match, change: (state: unknown) => unknown): Match =>
  match.state === null ? match : { ...match, state: change(match.state) };

export const waitingFor = ({ game, state }: Match): SeatId[] =>
  state === null ? [] : game.waitingFor(state);

export const isOver = ({ game, state }: Match): boolean => state !== null && game.isOver(state);

/** The form is parsed only once the game is known. `read` returns undefined if the form is not a move of that game. */
export type MoveCommand = { type: 'move'; read(game: string): unknown };

type AtTable = { options: unknown; seating: Seating[]; isHost: boolean };

/** Every card move goes through this function. `table` is null around one phone. */
export function playMove<State>(
  game: CardGame<State>,
  before: State | null,
  seat: SeatId,
  { read }: MoveCommand,
  table: AtTable | null,
): Result<{ state: State; kind: MoveKind }, string> {
  const move = read(game.id);
  if (move === undefined || before === null) return refuse('not-allowed');
  const kind = game.kindOf(move);
  if (kind === 'end' && table?.isHost === false) return refuse('not-host');
  const isDeal = table !== null && (kind === 'deal' || kind === 'rematch');
  const state = isDeal ? game.reseat(before, table.seating) : before;
  // A host may end a match into which they have not been dealt yet.
  const mover = kind === 'end' ? (game.seats(state)[0]?.id ?? seat) : seat;
  const result = game.play(state, mover, move, table?.options ?? null);
  if (result.ok) return accept({ state: result.state, kind });
  // Two people may ask for the same deal at once, and the second has done nothing wrong.
  return isDeal && result.refusal === 'not-allowed' ? refuse('stale') : result;
}

export type MatchView<View = unknown> = { view: View; standings: Standing[]; isOver: boolean };

export const matchView = <State, View>(
  game: CardGame<State, unknown, View>,
  state: State,
  seat: SeatId | null,
  withHint: boolean,
): MatchView<View> => ({
  view: game.view(state, seat, withHint),
  standings: standingsOf(game.scores(state), game.seats(state)),
  isOver: game.isOver(state),
});

/** Every card form carries a count of decisions that never resets, so a double tap or an old tab changes nothing. */
export const countDecision = (made: number, onForm: number): Result<number, 'stale'> =>
  made === onForm ? accept(made + 1) : refuse('stale');
