import { createHash, createHmac } from 'node:crypto';
import type { Records } from './planted-site';

/**
 * A player with 1,000 chips at the Cassino table, before the first bet of the game whose secret is `number`.
 * Spelled out in format 1 on purpose: every later format must upgrade it.
 */
export function gameWithSecret(cookie: string, number: number): Records {
  const secret = String(number).padStart(64, '0');
  const tally = { rounds: 0, wins: 0, losses: 0, restarts: 0, judged: 0, right: 0, chipTrail: [1000] };
  const seat = { id: 0, name: '', chips: 1000, lastBet: 50, nextBet: null, training: false, verdict: null };
  const state = {
    table: 'cassino',
    secret,
    shoe: { number: 1, seed: createHmac('sha256', secret).update('1').digest('hex'), dealt: 0, discards: 0 },
    retired: [],
    reserve: 0,
    roundsDealt: 0,
    seats: [{ ...seat, tally }],
    bench: [],
    round: null,
  };
  const id = createHash('sha256').update(`player:${cookie}`).digest().subarray(0, 16).toString('base64url');
  return {
    [`player:${id}`]: { blackjack: JSON.stringify({ v: 1, data: { decisions: 0, playedAt: 0, state } }) },
  };
}
