// npm run bench:blackjack [-- <rounds a variant>]. The seeds are fixed, so the edges repeat exactly.
import { cpus } from 'node:os';
import { chartMove } from '@/lib/blackjack/coach/chart';
import { adviceFor } from '@/lib/blackjack/coach/coach';
import cassino from '@/lib/blackjack/coach/fixtures/cassino.json';
import classica from '@/lib/blackjack/coach/fixtures/classica.json';
import { type Move, play, roundUnderWay, start } from '@/lib/blackjack/rules/game';
import { HAND_MOVES, MIN_BET, STARTING_CHIPS, VARIANTS, type Variant } from '@/lib/blackjack/rules/rules';
import type { State } from '@/lib/blackjack/rules/state';
import { type View, view } from '@/lib/blackjack/rules/view';
import { cardValue } from '@/lib/cards/card';
import type { Seating } from '@/lib/cards/seating';

const DEFAULT_ROUNDS = 5_000_000;
const TIMED_DECISIONS = 10_000;
const MAX_STANDARD_ERRORS = 3;
const MAX_P95_MS = 10;

const HOUSE_EDGES: Record<Variant, number> = {
  classica: classica.houseEdgeFollowingChart,
  cassino: cassino.houseEdgeFollowingChart,
};

const PLAYER: Seating = { id: 1, name: 'Bench', bot: null };

const SEED_DIGITS = 64;

/** A counter will do for a secret, since the engine hashes it into each shoe's seed. */
function newGame(variant: Variant, nth: number): State {
  const secret = `${VARIANTS.indexOf(variant)}${nth.toString(16).padStart(SEED_DIGITS - 1, '0')}`;
  return start({ variant, seats: [PLAYER] }, secret);
}

const chipsIn = (state: State): number => state.seats[0]?.chips ?? 0;

function played(state: State, move: Move): State {
  const result = play(state, PLAYER.id, move);
  if (!result.ok) throw new Error(`the engine refused ${move.type}: ${result.refusal}`);
  return result.state;
}

function byTheChart({ round, choices }: View): Move {
  const hand = round?.boxes[0]?.hands.find(({ inPlay }) => inPlay);
  const up = round?.dealer.cards[0];
  if (!round || !hand || up === undefined) return { type: 'decline' };
  const legalMoves = HAND_MOVES.filter((move) => choices.includes(move));
  return { type: chartMove(round.variant, hand.cards.map(cardValue), cardValue(up), legalMoves) };
}

function playRound(before: State, onDecision?: (state: State) => void): State {
  let state = played(before, { type: 'bet', amount: MIN_BET });
  while (roundUnderWay(state)) {
    onDecision?.(state);
    state = played(state, byTheChart(view(state, PLAYER.id)));
  }
  return state;
}

const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;

/** A new game each round, for a fresh shoe and chips enough for any split. */
function checkEdge(variant: Variant, rounds: number): boolean {
  const began = performance.now();
  let [sum, sumOfSquares] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const loss = (STARTING_CHIPS - chipsIn(playRound(newGame(variant, round)))) / MIN_BET;
    sum += loss;
    sumOfSquares += loss ** 2;
  }
  const edge = sum / rounds;
  const deviation = Math.sqrt(sumOfSquares / rounds - edge ** 2);
  const standardError = deviation / Math.sqrt(rounds);
  const errorsOff = (edge - HOUSE_EDGES[variant]) / standardError;
  console.log(
    `${variant}: edge ${percent(edge)} ± ${percent(standardError)} in ${rounds} rounds,`,
    `${errorsOff.toFixed(2)} standard errors from ${percent(HOUSE_EDGES[variant])};`,
    `deviation ${deviation.toFixed(4)}; ${((performance.now() - began) / 1000).toFixed(0)} s`,
  );
  return Math.abs(errorsOff) <= MAX_STANDARD_ERRORS;
}

/** All that a hint costs, view and discards included, in shoes played down to their reshuffle. */
function checkAdviceTime(variant: Variant): boolean {
  const times: number[] = [];
  const timeAdvice = (state: State): void => {
    if (state.round?.phase !== 'playing') return;
    const began = performance.now();
    adviceFor(state, PLAYER.id);
    times.push(performance.now() - began);
  };
  for (let game = 0; times.length < TIMED_DECISIONS; game++) {
    let state = newGame(variant, game);
    while (state.shoe.number === 1) state = playRound(state, timeAdvice);
  }
  const sorted = times.toSorted((a, b) => a - b);
  const quantile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  const ms = (time = Number.NaN): string => `${time.toFixed(2)} ms`;
  console.log(
    `${variant}: advice in ${times.length} decisions: median ${ms(quantile(0.5))}, p95 ${ms(quantile(0.95))},`,
    `p99 ${ms(quantile(0.99))}, max ${ms(quantile(1))}, first call ${ms(times[0])}`,
  );
  return quantile(0.95) <= MAX_P95_MS;
}

const rounds = Number(process.argv[2] ?? DEFAULT_ROUNDS);
if (!Number.isInteger(rounds) || rounds < 2) {
  console.error('Usage: npm run bench:blackjack [-- <rounds a variant, 2 or more>]');
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
// Advice goes first, so that the first variant's first call is a cold one.
const passes = [...VARIANTS.map(checkAdviceTime), ...VARIANTS.map((variant) => checkEdge(variant, rounds))];
if (passes.includes(false)) {
  console.error(
    `Failed: an edge is over ${MAX_STANDARD_ERRORS} standard errors off, or a p95 is over ${MAX_P95_MS} ms.`,
  );
  process.exitCode = 1;
}
