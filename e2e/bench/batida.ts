// npm run bench:batida [-- <matches>]. The seeds are fixed, so all but the times repeat exactly.
// lib/batida/bots/README.md explains each part and holds the figures.
import { cpus } from 'node:os';
import { botMove } from '@/lib/batida/bots/bots';
import { averageDraw, cardsOtherThan, openingOf, totalWith } from '@/lib/batida/bots/draws';
import { greedyMove } from '@/lib/batida/bots/greedy';
import { strongAdvice } from '@/lib/batida/bots/strong';
import { type Move, play, start } from '@/lib/batida/rules/game';
import { handInTurn, type Sight, sightOf, type TurnMove } from '@/lib/batida/rules/round';
import { worthOf } from '@/lib/batida/rules/rules';
import { livesOf, type State } from '@/lib/batida/rules/state';
import type { BotLevel } from '@/lib/cards/cast';
import { nthSeed, shuffled } from '@/lib/cards/shuffle';

const DEFAULT_MATCHES = 20_000;
const SEATS = 4;
const FIXED_TOTALS = [21, 22, 23, 24, 25, 26, 27, 28, 29, 30];
const Z_95 = 1.96;

const matches = Number(process.argv[2] ?? DEFAULT_MATCHES);
if (!Number.isInteger(matches) || matches < 1) {
  console.error('Usage: npm run bench:batida [-- <matches, 1 or more>]');
  process.exit(2);
}
const part = (divisor: number): number => Math.ceil(matches / divisor);

type Policy = (sight: Sight) => TurnMove;

const strong: Policy = (sight) => botMove('strong', sight);
const easy: Policy = (sight) => botMove('easy', sight);

const greedy =
  (knocksFrom: number): Policy =>
  (sight) =>
    greedyMove(sight, knocksFrom);

/** The greedy player, except that it takes the top discard only when that beats an average draw. */
const careful =
  (knocksFrom: number): Policy =>
  (sight) => {
    const move = greedyMove(sight, knocksFrom);
    if (move.type !== 'take' || !sight.choices.includes('draw')) return move;
    const opening = openingOf(sight.cards);
    const average = averageDraw(opening, cardsOtherThan([sight.cards, sight.discards]), (total) => total);
    return totalWith(opening, sight.discards.at(-1) ?? 0) > average ? move : { type: 'draw' };
  };

const seatsOf = (bots: (BotLevel | null)[]) => bots.map((bot, id) => ({ id, name: `Seat ${id}`, bot }));

function nextMove({ round }: State, policies: Policy[]): [seat: number, move: Move] {
  if (!round) return [0, { type: 'next-round' }];
  const { seat } = handInTurn(round);
  return [seat, (policies[seat] ?? strong)(sightOf(round, seat))];
}

function played(state: State, [seat, move]: [number, Move]): State {
  const result = play(state, seat, move);
  if (!result.ok) throw new Error(`the engine refused a move: ${result.refusal}`);
  return result.state;
}

/** Every seat is a person to the engine, so that any policy can play. Returns the winner's seat. */
function playMatch(policies: Policy[], seed: string, watch?: (before: State, after: State) => void): number {
  let state = start(seatsOf(policies.map(() => null)), seed);
  while (!state.isOver) {
    const before = state;
    state = played(before, nextMove(before, policies));
    watch?.(before, state);
  }
  return state.seats.findIndex((seat) => livesOf(seat) > 0);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const withInterval = (share: number, count: number): string =>
  `${percent(share)} ± ${(100 * Z_95 * Math.sqrt((share * (1 - share)) / count)).toFixed(1)}`;

/** The share of matches that `lone` wins against a table of `others`. It takes each seat in turn. */
function measure(label: string, lone: Policy, others: Policy, count: number, seats = SEATS): number {
  let [wins, rounds, turns] = [0, 0, 0];
  for (let match = 0; match < count; match++) {
    const policies = Array.from({ length: seats }, (_, seat) => (seat === match % seats ? lone : others));
    const winner = playMatch(policies, nthSeed('bench', match), ({ round }, after) => {
      if (!round || after.round) return;
      rounds++;
      turns += (round.turns.length + 1) / round.hands.length;
    });
    if (winner === match % seats) wins++;
  }
  const length = `${(turns / rounds).toFixed(1)} turns each a round`;
  console.log(`  ${label}: ${withInterval(wins / count, count)} of ${count} matches; ${length}`);
  return wins / count;
}

/** The total that wins most when each match seats different totals, drawn at random. */
function bestFixedTotal(style: (knocksFrom: number) => Policy, seats: number, count: number): number {
  const entrants = FIXED_TOTALS.map((total) => ({ total, policy: style(total), played: 0, won: 0 }));
  for (let match = 0; match < count; match++) {
    const drawn = shuffled(FIXED_TOTALS, nthSeed('totals', match)).slice(0, seats);
    const table = drawn.flatMap((total) => entrants.filter((entrant) => entrant.total === total));
    const winner = playMatch(
      table.map(({ policy }) => policy),
      nthSeed('search', match),
    );
    table.forEach((entrant, seat) => {
      entrant.played++;
      if (seat === winner) entrant.won++;
    });
  }
  const shares = entrants.map(({ total, played, won }) => ({ total, share: won / (played || 1) }));
  console.log(
    `  at mixed tables: ${shares.map(({ total, share }) => `${total} ${percent(share)}`).join(', ')}`,
  );
  return shares.reduce((best, one) => (one.share > best.share ? one : best)).total;
}

function againstFixedTotals(name: string, style: (knocksFrom: number) => Policy): void {
  console.log(`${SEATS} seats, ${name} players`);
  const best = bestFixedTotal(style, SEATS, part(2));
  for (const total of [best - 1, best + 1])
    measure(`${total} alone against ${best}`, style(total), style(best), part(5));
  measure(`STRONG AGAINST THE BEST, ${best}`, strong, style(best), matches);
  const shares = [best - 2, best - 1, best + 1, best + 2].map((total) =>
    measure(`strong against ${total}`, strong, style(total), part(8)),
  );
  console.log(`  the worst of those four: ${percent(Math.min(...shares))}`);
}

/** Compares the chance that the hint quotes for a knock with how often the knocker then escaped being lowest alone. */
function calibrate(label: string, others: Policy, seats: number, count: number): void {
  const knocks: { chance: number; escaped: boolean }[] = [];
  let chance: number | null = null;
  const lone: Policy = (sight) => {
    const { move, reason } = strongAdvice(sight);
    if (reason.type === 'likely-safe') ({ chance } = reason);
    return move;
  };
  const policies = Array.from({ length: seats }, (_, seat) => (seat === 0 ? lone : others));
  for (let match = 0; match < count; match++)
    playMatch(policies, nthSeed('calibration', match), (_, { round, showdown }) => {
      if (round || !showdown || chance === null) return;
      const totals = showdown.hands.map(({ cards }) => worthOf(cards).total);
      const own = showdown.hands.findIndex(({ seat }) => seat === 0);
      knocks.push({ chance, escaped: totals.some((total, at) => at !== own && total <= (totals[own] ?? 0)) });
      chance = null;
    });
  const bands = [0, 0.85, 0.95].flatMap((from, at, all) => {
    const band = knocks.filter((knock) => knock.chance >= from && knock.chance < (all[at + 1] ?? 2));
    if (band.length === 0) return [];
    const estimate = band.reduce((sum, knock) => sum + knock.chance, 0) / band.length;
    const escaped = band.filter((knock) => knock.escaped).length / band.length;
    return `${percent(estimate)} was ${percent(escaped)} of ${band.length}`;
  });
  console.log(`  ${seats} seats, against ${label}: ${bands.join('; ')}`);
}

/** One person, who plays as the easy bot does, against strong bots. Each call of `play` is one request. */
function timeRequests(seats: number, count: number): void {
  const turns: number[] = [];
  const playOuts: number[] = [];
  const bots = Array.from({ length: seats }, (_, seat) => (seat === 0 ? null : 'strong'));
  for (let match = 0; match < count; match++) {
    for (let state = start(seatsOf(bots), nthSeed('time', match)); !state.isOver; ) {
      const before = state;
      const move = nextMove(before, [easy]);
      const began = process.cpuUsage();
      state = played(before, move);
      const { user, system } = process.cpuUsage(began);
      const hasPlayedOut = state.isOver && state.deals > before.deals;
      // No bot moves between a person's draw and their discard.
      if (hasPlayedOut || !['draw', 'take'].includes(move[1].type))
        (hasPlayedOut ? playOuts : turns).push((user + system) / 1000);
    }
  }
  for (const [label, times] of [
    ['requests', turns],
    ['play-outs', playOuts],
  ] as const) {
    times.sort((a, b) => a - b);
    const at = (share: number): string => times[Math.ceil(share * times.length) - 1]?.toFixed(2) ?? '-';
    console.log(
      `  ${seats} seats, ${times.length} ${label}: median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}`,
    );
  }
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}. Intervals are 95%.`);
againstFixedTotals('greedy', greedy);
againstFixedTotals('careful', careful);

console.log('The easy bot');
measure('easy against strong', easy, strong, part(10));
measure('strong against easy', strong, easy, part(10));
measure('careful 24 against easy', careful(24), easy, part(10));
measure('careful 24 against strong', careful(24), strong, part(10));

for (const [seats, count] of [
  [2, part(5)],
  [9, part(20)],
] as const) {
  console.log(`${seats} seats, careful players`);
  const best = bestFixedTotal(careful, seats, count);
  measure(`strong against ${best}`, strong, careful(best), count, seats);
  measure('strong against easy', strong, easy, count, seats);
}

console.log("The strong bot's knocks: the estimated chance, and the share that were not lowest alone");
calibrate('easy', easy, SEATS, part(20));
calibrate('strong', strong, SEATS, part(20));
calibrate('strong', strong, 9, part(100));

console.log('CPU time of a request, in ms');
timeRequests(SEATS, part(40));
timeRequests(9, part(40));
