// Solves Trinta e Um for every number of players and rewrites the table behind the strong bot and the hints.
import { writeFileSync } from 'node:fs';
import { MAX_PLAYERS, MIN_PLAYERS } from '@/lib/trinta-e-um/rules/rules';
import { type Solution, solve } from './solve';
import { tableOf } from './table';

const TABLE_FILE = new URL('../../lib/trinta-e-um/bots/strategy-table.json', import.meta.url);

const solutions: Solution[] = [];
for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
  const solution = solve(players);
  console.log(`${players} players: settled after ${solution.iterations} iterations`);
  solutions.push(solution);
}
writeFileSync(TABLE_FILE, `${JSON.stringify(tableOf(solutions), null, 2)}\n`);
