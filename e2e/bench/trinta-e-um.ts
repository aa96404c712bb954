// npm run bench:trinta-e-um [-- <rounds a table>]. The seeds are fixed, so the shares repeat exactly.
import { cpus } from 'node:os';
import { ACE, cardValue } from '@/lib/cards/card';
import type { BotLevel } from '@/lib/cards/cast';
import { play, start, waitingFor } from '@/lib/trinta-e-um/rules/game';
import type { State } from '@/lib/trinta-e-um/rules/state';

const DEFAULT_ROUNDS = 1_000_000;
const STRONG_ROUNDS_PER_EASY_ROUND = 20;
const SEED_DIGITS = 64;
const HIGH_ACE = 11;

const TABLES = [
  { players: 2, required: 0.523 },
  { players: 4, required: 0.277 },
  { players: 10, required: 0.119 },
];

function swapLowest(state: State, seat: number): State {
  const cards = state.hands.find((hand) => hand.seat === seat)?.cards ?? [];
  const values = cards.map(cardValue).map((value) => (value === ACE ? HIGH_ACE : value));
  const result = play(state, seat, { type: 'swap', index: values.indexOf(Math.min(...values)) });
  if (!result.ok) throw new Error(`the engine refused a swap: ${result.refusal}`);
  return result.state;
}

/** The bot's part of one round's win. It takes each seat in turn. */
function playRound(level: BotLevel, players: number, round: number): number {
  const botSeat = round % players;
  const seats = Array.from({ length: players }, (_, id) => ({
    id,
    name: `Seat ${id}`,
    bot: id === botSeat ? level : null,
  }));
  // A counter will do for a secret, since the engine hashes it into the pile's seed.
  let state = start({ seats }, `${players.toString(16)}${round.toString(16).padStart(SEED_DIGITS - 1, '0')}`);
  for (let [turn] = waitingFor(state); turn !== undefined; [turn] = waitingFor(state)) {
    state = swapLowest(state, turn);
  }
  const winners = state.winners.at(-1) ?? [];
  return winners.includes(botSeat) ? 1 / winners.length : 0;
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function measureShare(level: BotLevel, players: number, rounds: number): number {
  const began = performance.now();
  let [sum, sumOfSquares] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const won = playRound(level, players, round);
    sum += won;
    sumOfSquares += won ** 2;
  }
  const share = sum / rounds;
  const standardError = Math.sqrt((sumOfSquares / rounds - share ** 2) / rounds);
  console.log(
    `${players} players, ${level}: ${percent(share)} ± ${percent(standardError)} in ${rounds} rounds;`,
    `${((performance.now() - began) / 1000).toFixed(0)} s`,
  );
  return share;
}

const rounds = Number(process.argv[2] ?? DEFAULT_ROUNDS);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error('Usage: npm run bench:trinta-e-um [-- <rounds a table, 1 or more>]');
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
for (const { players, required } of TABLES) {
  measureShare('easy', players, Math.ceil(rounds / STRONG_ROUNDS_PER_EASY_ROUND));
  if (measureShare('strong', players, rounds) < required) {
    console.error(`Failed: with ${players} players the strong bot must win at least ${percent(required)}.`);
    process.exitCode = 1;
  }
}
