import type { Card } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import type { Seed } from '../../cards/shuffle';
import type { Chances } from '../coach/chances';
import type { HandMove, Variant } from './rules';
import type { Runs } from './run';
import type { Shoe } from './shoe';

export type Hand = { cards: Card[]; bet: number; status: 'open' | 'stood' | 'doubled' | 'surrendered' };

/** A seat's part in one round. It repeats the name, so that the round can be shown after the seat has left. */
export type Box = {
  seat: SeatId;
  name: string;
  hands: Hand[];
  /** The insurance stake: 0 when declined or not offered, and null until decided. */
  insurance: number | null;
};

export type Round = {
  variant: Variant;
  phase: 'insurance' | 'playing' | 'settled';
  dealer: Card[];
  boxes: Box[];
};

export type Choice = HandMove | 'insure' | 'decline';

/** The coach's verdict on a decision. The cost is the average loss in chips. */
export type Verdict = {
  chosen: Choice;
  best: Choice;
  cost: number;
  /** Format 1 has neither of these. */
  chances?: Chances;
  /** What the chart would have done. */
  chart?: Choice;
};

export type Mistake = { hand: Card[]; up: Card; verdict: Verdict };

export type Mark = { tries: number; right: number };

/** The latest mistakes, newest first, and a mark for each cell of each chart that has been played. */
export type Notebook = { mistakes: Mistake[]; marks: Record<Variant, Record<string, Mark>> };

export type Tally = {
  rounds: number;
  wins: number;
  losses: number;
  restarts: number;
  /** Decisions made in training mode, and how many of them were the best. */
  judged: number;
  right: number;
  /** Chips after each of the latest rounds. */
  chipTrail: number[];
};

export type Seat = {
  id: SeatId;
  name: string;
  /** Not counting stakes in the round under way. */
  chips: number;
  lastBet: number;
  /** For the coming round: null until decided, and 0 to sit it out. */
  nextBet: number | null;
  training: boolean;
  /** Whether training mode shows the count. */
  counting?: boolean;
  verdict: Verdict | null;
  /** From the first decision in training mode. */
  notebook?: Notebook;
  tally: Tally;
  /** Only rounds that are played alone count towards these. */
  runs: Runs;
};

export type State = {
  variant: Variant;
  secret: Seed;
  shoe: Shoe;
  /** The most recently retired shoes, newest first. Their seeds are public. */
  retired: Shoe[];
  /** What the dealer has won, less what it has paid. */
  reserve: number;
  roundsDealt: number;
  seats: Seat[];
  /** Those who have left, newest first. They keep their row, and get their chips and statistics back on return. */
  bench: Seat[];
  /** A settled round stays on the table until the next deal. */
  round: Round | null;
};
