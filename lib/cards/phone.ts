// A card game on one phone, alone or passing it around.

import { accept, type Result, refuse } from '../result';
import type { CardGame } from './card-game';
import { countDecision, type MatchView, type MoveCommand, matchView, playMove } from './match';
import type { SeatId, Seating } from './seating';
import { NO_SEED, type Seed } from './shuffle';

export type PhoneGame<State = unknown> = {
  decisions: number;
  playedAt: number;
  state: State;
  /** The seat that is looking at its hand. It is stored, so that neither Back nor a reload can show an earlier hand. */
  holder: SeatId | null;
};

type Held<State> = Pick<PhoneGame<State>, 'state' | 'holder'>;

/** `options` are the ones in the form. They are applied with the move, if the game still allows them to change. */
export type PhoneCommand = { options?: unknown } & (
  | MoveCommand
  | { type: 'seat'; seats: Seating[] }
  | { type: 'choose' | 'look' | 'hide' | 'pass-on' }
);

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

const unheld = <State>(state: State | null | undefined): Result<Held<State>, string> =>
  state ? accept({ state, holder: null }) : refuse('not-allowed');

function playInTurn<State>(
  game: CardGame<State>,
  { state, holder }: Held<State>,
  given: MoveCommand & { options?: unknown },
): Result<Held<State>, string> {
  const chosen = game.regroup?.(state, { options: given.options }) ?? state;
  const played = playMove(game, chosen, seatInTurn(game, chosen), given, null);
  if (!played.ok) return played;
  return accept({ state: played.state.state, holder: played.state.kind === 'draw' ? holder : null });
}

const NEEDED_PASSING = {
  move: 'open',
  choose: 'open',
  look: 'cover',
  hide: 'open',
  'pass-on': 'drawn',
} as const satisfies Record<string, Passing>;

function apply<State>(
  game: CardGame<State>,
  held: Held<State> | undefined,
  given: PhoneCommand,
  seed: Seed,
): Result<Held<State>, string> {
  const { options } = given;
  if (given.type === 'seat') {
    return unheld(
      held && game.regroup
        ? game.regroup(held.state, { seats: given.seats, options })
        : game.start(given.seats, options ?? game.options.parse({}), seed),
    );
  }
  if (!held || passingOf(game, held) !== NEEDED_PASSING[given.type]) return refuse('not-allowed');
  if (given.type === 'move') return playInTurn(game, held, given);
  if (given.type === 'choose') return unheld(game.regroup?.(held.state, { options }));
  if (given.type === 'look') return accept({ state: held.state, holder: seatInTurn(game, held.state) });
  return held.holder === null ? refuse('not-allowed') : unheld(held.state);
}

const DOUBLE_TAP_MS = 10_000;

const roster = (seats: Seating[]): string => JSON.stringify(seats.map(({ name, bot }) => [name, bot]).sort());

/** Whether the game has just started with these same seats, which means that the form was sent twice. */
const isSecondTap = <State>(
  game: CardGame<State>,
  saved: PhoneGame<State>,
  given: PhoneCommand & { decisions: number },
  now: number,
): boolean =>
  given.type === 'seat' &&
  saved.decisions === given.decisions + 1 &&
  now - saved.playedAt < DOUBLE_TAP_MS &&
  roster(game.seats(saved.state)) === roster(given.seats);

/** `seed` is for starting a game. */
export function commandOnPhone<State>(
  game: CardGame<State>,
  saved: PhoneGame<State> | undefined,
  given: PhoneCommand & { decisions: number },
  { seed, now }: { seed: Seed; now: number },
): Result<PhoneGame<State>, string> {
  if (saved && isSecondTap(game, saved, given, now)) return refuse('already-seated');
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
