import type { z } from 'zod';
import type { RecordShape } from '../record-shape';
import type { Result } from '../result';
import type { SeatId, Seating } from './seating';
import type { Seed } from './shuffle';

/** All that shared code may know about a move. */
export type MoveKind =
  /** A decision in a round. */
  | 'turn'
  /** A turn that brings a secret card, which its player must see before the phone is passed on. */
  | 'draw'
  /** Begins the next round. Anyone seated may ask. */
  | 'deal'
  /** A seat's own preference, which does not move the game on. */
  | 'setting';

/** How a seat is doing: more is better. `rounds` are those of this match that it has played. */
export type Score = { seat: SeatId; name: string; score: number; rounds: number };

type Format1Match = { options: object; state: unknown };
type Format1Member = { id: SeatId; name: string; bot: unknown; stack: number | null };

export type NameOf = (seat: SeatId, name: string) => string;

/**
 * The rules of one match of a card game, as pure functions over plain JSON. `lib/cards` needs nothing else to host
 * it, and adds ending a match early and the rematch.
 */
export type CardGame<State = unknown, Move = unknown, View = unknown, Options = unknown> = {
  /** Names its route, its field in a player's record, and its tables. It can never change. */
  id: string;
  record: RecordShape<State>;
  /** What is chosen before the start. Every option has a default, so `{}` is valid. */
  options: z.ZodType<Options>;
  seatLimits: { fewest: number; most: number; bots: boolean };
  /** If set, one person alone has an endless game with these seats. A newcomer's first move starts it. */
  soloSeats?: Seating[];
  /** Whether people around one phone must hide their cards from each other. */
  hasHiddenHands: boolean;
  /**
   * When a table's newcomers are let in, and its leavers out. With `at-the-rematch`, `reseat` still hears at each deal
   * who has left, and a seat that sits out stays in the match and is played safely.
   */
  seatsChange: 'between-rounds' | 'at-the-deal' | 'at-the-rematch';

  /** Every seat starts level. */
  start(seats: Seating[], options: Options, seed: Seed): State;
  /** The options of a rematch. */
  optionsOf(state: State): Options;
  /** `hostsChoice` is null around one phone. A refusal is a code that the game's face puts into words. */
  play(state: State, seat: SeatId, move: Move, hostsChoice: Options | null): Result<State, string>;
  kindOf(move: Move): MoveKind;
  /** All that a seat may see, or a spectator for null. A hint may be costly, so it is there only if asked for. */
  view(state: State, seat: SeatId | null, withHint: boolean): View;
  /** The seats that must decide something, in order. */
  waitingFor(state: State): SeatId[];
  /** Plays an absent seat's whole turn with the moves that risk the least. */
  playSafely(state: State, seat: SeatId): State;
  /** Who is playing, each with their chips or points as `stack`. */
  seats(state: State): Seating[];
  /** Changes who is playing. It has no effect during a round. */
  reseat(state: State, seating: Seating[]): State;
  /** Around one phone, changes the options and carries on; null when it is too late for that. */
  choose?(state: State, options: Options): State | null;
  /** Everyone who is playing, and those who have played and left. */
  scores(state: State): Score[];
  /** Replaces every name in the state. */
  rename(state: State, nameOf: NameOf): State;
  /** Whether the rules have ended the match. */
  isOver(state: State): boolean;
  /** The state in which a match that is ended early is left, or null while it cannot be. */
  stop(state: State): State | null;
  /** Only for a game that existed in format 1: adds what a table of that format left out of its match. */
  fromFormat1Table?(match: Format1Match, members: Format1Member[]): Format1Match;
};
