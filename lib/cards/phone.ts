// A card game on one phone, alone or passing it around.

import { accept, type Result, refuse } from '../result';
import type { CardGame } from './card-game';
import {
  countDecision,
  isOver,
  type Match,
  type MatchCommand,
  type MatchView,
  matchView,
  playMatch,
  startMatch,
} from './match';
import { hasDefaultName, nameSeats, type SeatId, type Seating } from './seating';
import { NO_SEED, nextSeed, type Seed } from './shuffle';
import { NO_NAME } from './standings';

export type PhoneGame<State = unknown> = {
  decisions: number;
  playedAt: number;
  /** The match on the screen. */
  state: State;
  isStopped: boolean;
  /** The seat that is looking at its hand. It is stored, so that neither Back nor a reload can show an earlier hand. */
  holder: SeatId | null;
  /** In a game with `soloSeats`, the player's own game, which waits here while a group plays. */
  solo: State | null;
};

type Held<State = unknown> = Omit<PhoneGame<State>, 'decisions' | 'playedAt'>;

/** `options` are the ones in the form. They are applied with the move, if the game still allows them to change. */
export type PhoneCommand = { options?: unknown } & (
  | MatchCommand
  | { type: 'seat'; seats: Seating[] }
  /** `names` are in the order of the seats. */
  | { type: 'rename'; names: string[] }
  | { type: 'choose' | 'look' | 'hide' | 'pass-on' }
);

/** `cover` holds no cards; `drawn` shows a new card to its player before the phone moves on. */
export type Passing = 'open' | 'cover' | 'drawn';

const people = (game: CardGame, state: unknown): SeatId[] =>
  game.seats(state).flatMap(({ id, bot }) => (bot ? [] : id));

const isSolo = (game: CardGame, seats: Seating[]): boolean =>
  game.soloSeats !== undefined && seats.length === 1;

/** The player's own endless game, or null in a card game that has none. */
export function soloGame<State>(game: CardGame<State>, { state, solo }: Held<State>): State | null {
  if (!game.soloSeats) return null;
  if (isSolo(game, game.seats(state))) return state;
  // A group that was stored in format 1 or 2 has no game set aside, because its first seat carried that game on.
  return (
    solo ??
    game.reseat(
      game.rename(state, () => NO_NAME),
      game.soloSeats,
    )
  );
}

/** Around one phone, the seats decide one after another. */
const seatInTurn = (game: CardGame, state: unknown): SeatId =>
  game.waitingFor(state)[0] ?? game.seats(state)[0]?.id ?? 0;

function passingOf(game: CardGame, { state, holder, isStopped }: Held): Passing {
  const [turn] = isStopped ? [] : game.waitingFor(state);
  if (holder !== null) return holder === turn ? 'open' : 'drawn';
  return game.hasHiddenHands && turn !== undefined && people(game, state).length > 1 ? 'cover' : 'open';
}

function viewer(game: CardGame, { state, holder }: Held): SeatId | null {
  if (!game.hasHiddenHands) return seatInTurn(game, state);
  const [only = null, second] = people(game, state);
  return second === undefined ? only : holder;
}

const alone = <State>(state: State): Held<State> => ({ state, isStopped: false, holder: null, solo: null });

const unopened = <State>(game: CardGame<State>, seed: Seed): Held<State> | undefined =>
  game.soloSeats && alone(game.start(game.soloSeats, game.options.parse({}), seed));

/** Puts a new match on the screen, or with null goes back to the solo game. */
function replaceMatch(game: CardGame, held: Held | undefined, match: Match | null): Result<Held, string> {
  const solo = held ? soloGame(game, held) : null;
  // The solo game cannot be taken out of a group that was stored with it until that group's round has ended.
  if (solo !== null && !isSolo(game, game.seats(solo))) return refuse('round-under-way');
  return accept(match ? { ...alone(match.state), solo } : alone(solo));
}

function seatAnew(
  game: CardGame,
  held: Held | undefined,
  { seats, options }: PhoneCommand & { type: 'seat' },
  seed: Seed,
): Result<Held, string> {
  const chosen = options ?? (held ? game.optionsOf(held.state) : game.options.parse({}));
  return replaceMatch(game, held, isSolo(game, seats) ? null : startMatch(game, seats, chosen, seed));
}

/** The same seats. A bot that only had a number gets a character. */
function rematchSeats(seats: Seating[]): Seating[] {
  const named = nameSeats(
    seats.map((seat) => (seat.bot && hasDefaultName(seat) ? { ...seat, name: '' } : seat)),
  );
  return named.ok ? named.seats : seats;
}

function playInTurn(
  game: CardGame,
  held: Held,
  given: PhoneCommand & MatchCommand,
  seed: Seed,
): Result<Held, string> {
  const seats = game.seats(held.state);
  if (given.type === 'end' && isSolo(game, seats)) return refuse('not-allowed');
  const state =
    (given.options && given.type === 'move' && game.choose?.(held.state, given.options)) || held.state;
  const before = { game, options: game.optionsOf(state), state, isStopped: held.isStopped };
  const seating = given.type === 'rematch' ? rematchSeats(seats) : seats;
  const played = playMatch(before, seatInTurn(game, state), given, { seating, seed, isTable: false });
  if (!played.ok) return played;
  const { match, kind } = played.state;
  if (kind === 'rematch') return replaceMatch(game, held, match);
  return accept({
    ...held,
    state: match.state,
    isStopped: match.isStopped,
    holder: kind === 'draw' ? held.holder : null,
  });
}

function rename(game: CardGame, held: Held, names: string[]): Result<Held, string> {
  const seats = game.seats(held.state);
  if (names.length !== seats.length || isOver({ game, ...held })) return refuse('not-allowed');
  const state = game.rename(
    held.state,
    (seat, name) => names[seats.findIndex(({ id }) => id === seat)] ?? name,
  );
  return accept({ ...held, state });
}

const ALLOWED_WHILE: Record<Exclude<PhoneCommand['type'], 'seat'>, Passing[]> = {
  move: ['open'],
  choose: ['open'],
  hide: ['open'],
  rematch: ['open'],
  end: ['open', 'cover'],
  look: ['cover'],
  'pass-on': ['drawn'],
  rename: ['open', 'cover', 'drawn'],
};

function apply(
  game: CardGame,
  held: Held | undefined,
  given: PhoneCommand,
  seed: Seed,
): Result<Held, string> {
  if (given.type === 'seat') return seatAnew(game, held, given, seed);
  if (!held || !ALLOWED_WHILE[given.type].includes(passingOf(game, held))) return refuse('not-allowed');
  switch (given.type) {
    case 'rename':
      return rename(game, held, given.names);
    case 'choose': {
      const state = given.options && !held.isStopped && game.choose?.(held.state, given.options);
      return state ? accept({ ...held, state }) : refuse('not-allowed');
    }
    case 'look':
      return accept({ ...held, holder: seatInTurn(game, held.state) });
    case 'hide':
    case 'pass-on':
      return held.holder === null ? refuse('not-allowed') : accept({ ...held, holder: null });
    default:
      return playInTurn(game, held, given, seed);
  }
}

const DOUBLE_TAP_MS = 10_000;

/** Whether the match has just been given these same names, which means that the form was sent twice. */
function isSecondTap(
  game: CardGame,
  saved: PhoneGame,
  given: PhoneCommand & { decisions: number },
  now: number,
): boolean {
  if (saved.decisions !== given.decisions + 1 || now - saved.playedAt >= DOUBLE_TAP_MS) return false;
  const seats = game.seats(saved.state);
  const roster = (all: Seating[]): string =>
    isSolo(game, all) ? '' : JSON.stringify(all.map(({ name, bot }) => [name, bot]).sort());
  if (given.type === 'rename') return seats.every(({ name }, index) => name === given.names[index]);
  return given.type === 'seat' && roster(seats) === roster(given.seats);
}

/** `seed` is for starting a game. */
export function commandOnPhone(
  game: CardGame,
  saved: PhoneGame | undefined,
  given: PhoneCommand & { decisions: number },
  { seed, now }: { seed: Seed; now: number },
): Result<PhoneGame, string> {
  if (saved && isSecondTap(game, saved, given, now)) return refuse('already-seated');
  const decisions = countDecision(saved?.decisions ?? 0, given.decisions);
  if (!decisions.ok) return decisions;
  // A newcomer's first command may start both a solo game and a match, which must not deal the same cards.
  const result = apply(game, saved ?? unopened(game, seed), given, game.soloSeats ? nextSeed(seed) : seed);
  return result.ok ? accept({ ...result.state, decisions: decisions.state, playedAt: now }) : result;
}

export type PhoneView<View, Options = unknown> = {
  decisions: number;
  passing: Passing;
  match: MatchView<View> | null;
  /** Who plays the match and what was chosen for it, with which a new match's form begins. */
  seats: Seating[];
  options: Options;
};

/** `hintFor` is the decision for which a hint was asked. */
export function phoneView<State, View, Options>(
  game: CardGame<State, unknown, View, Options>,
  saved: PhoneGame<State> | undefined,
  hintFor?: number,
): PhoneView<View, Options> {
  const decisions = saved?.decisions ?? 0;
  const held = saved ?? unopened(game, NO_SEED);
  if (!held) return { decisions, passing: 'open', match: null, seats: [], options: game.options.parse({}) };
  const seats = game.seats(held.state);
  const match = matchView({ game, ...held }, viewer(game, held), hintFor === decisions);
  // A solo game may still hold the rows of a group that once played in it.
  const standings = isSolo(game, seats) ? match.standings.filter(({ hasLeft }) => !hasLeft) : match.standings;
  return {
    decisions,
    passing: passingOf(game, held),
    match: { ...match, standings },
    seats,
    options: game.optionsOf(held.state),
  };
}
