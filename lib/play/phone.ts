// A card game on one phone, alone or passing it around.
import type { CardGame } from '../cards/card-game';
import type { SeatId, Seating } from '../cards/seating';
import { NO_SEED, type Seed } from '../cards/shuffle';
import { accept, type Result, refuse } from '../result';
import { countDecision } from './decisions';
import { type MatchView, type MoveCommand, matchView, playMove } from './match';

export type PhoneGame<State = unknown> = {
  decisions: number;
  playedAt: number;
  state: State;
  /** Who has taken the phone to look. It is stored, so neither Back nor a reload can bring a hand back. */
  holder: SeatId | null;
};

type Held<State> = Pick<PhoneGame<State>, 'state' | 'holder'>;

export type PhoneCommand =
  MoveCommand | { type: 'seat'; seats: Seating[]; options: unknown } | { type: 'look' | 'pass-on' };

/** `cover` holds no cards; `drawn` shows a new card to its player before the phone moves on. */
export type Passing = 'open' | 'cover' | 'drawn';

const people = <State>(game: CardGame<State>, state: State): SeatId[] =>
  game.seats(state).flatMap(({ id, bot }) => (bot ? [] : id));

/** Around one phone, the seats decide one after another. */
const seatInTurn = <State>(game: CardGame<State>, state: State): SeatId =>
  game.waitingFor(state)[0] ?? game.seats(state)[0]?.id ?? 0;

function passingOf<State>(game: CardGame<State>, { state, holder }: Held<State>): Passing {
  const [turn] = game.waitingFor(state);
  if (holder !== null) return holder === turn ? 'open' : 'drawn';
  return game.hasHiddenHands && turn !== undefined && people(game, state).length > 1 ? 'cover' : 'open';
}

function viewer<State>(game: CardGame<State>, { state, holder }: Held<State>): SeatId | null {
  if (!game.hasHiddenHands) return seatInTurn(game, state);
  const [only = null, second] = people(game, state);
  return second === undefined ? only : holder;
}

const unopened = <State>(game: CardGame<State>, seed: Seed): Held<State> | undefined =>
  game.soloSeats && { state: game.start(game.soloSeats, game.options.parse({}), seed), holder: null };

function apply<State>(
  game: CardGame<State>,
  held: Held<State> | undefined,
  given: PhoneCommand,
  seed: Seed,
): Result<Held<State>, string> {
  if (given.type === 'seat') {
    const state =
      held && game.regroup
        ? game.regroup(held.state, given.seats)
        : game.start(given.seats, given.options, seed);
    return state === null ? refuse('not-allowed') : accept({ state, holder: null });
  }
  const needed: Passing = ({ look: 'cover', 'pass-on': 'drawn', move: 'open' } as const)[given.type];
  if (!held || passingOf(game, held) !== needed) return refuse('not-allowed');
  const seat = seatInTurn(game, held.state);
  if (given.type !== 'move')
    return accept({ state: held.state, holder: given.type === 'look' ? seat : null });
  const played = playMove(game, held.state, seat, given, null);
  if (!played.ok) return played;
  return accept({ state: played.state.state, holder: played.state.kind === 'draw' ? held.holder : null });
}

/** `seed` is for starting a game. */
export function commandOnPhone<State>(
  game: CardGame<State>,
  saved: PhoneGame<State> | undefined,
  given: PhoneCommand & { decisions: number },
  { seed, now }: { seed: Seed; now: number },
): Result<PhoneGame<State>, string> {
  const decisions = countDecision(saved?.decisions ?? 0, given.decisions);
  if (!decisions.ok) return decisions;
  const result = apply(game, saved ?? unopened(game, seed), given, seed);
  return result.ok ? accept({ decisions: decisions.state, playedAt: now, ...result.state }) : result;
}

export type PhoneView<View> = { decisions: number; passing: Passing; match: MatchView<View> | null };

/** `hintFor` is the decision for which a hint was asked. */
export function phoneView<State, View>(
  game: CardGame<State, unknown, View>,
  saved: PhoneGame<State> | undefined,
  hintFor?: number,
): PhoneView<View> {
  const decisions = saved?.decisions ?? 0;
  const held = saved ?? unopened(game, NO_SEED);
  if (!held) return { decisions, passing: 'open', match: null };
  const match = matchView(game, held.state, viewer(game, held), hintFor === decisions);
  return { decisions, passing: passingOf(game, held), match };
}

/** The newer game wins whole, so chips are never added together. */
export const newerGame = <State>(kept: PhoneGame<State>, joining: PhoneGame<State>): PhoneGame<State> =>
  joining.playedAt <= kept.playedAt
    ? kept
    : { ...joining, decisions: Math.max(kept.decisions, joining.decisions) + 1 };
