// Best play, looked up in the table that `npm run strategy` writes.

import { ACE } from '../../cards/card';
import type { BotLevel } from '../../cards/cast';
import { bestChoice, MIN_PLAYERS, totalOf, type WinChances } from '../rules/rules';
import table from './strategy-table.json' with { type: 'json' };

export type { WinChances };

/**
 * A row for each ascending hand, with a cell for each number of players between bars.
 * A cell has the chance of keeping, then that of swapping each distinct value.
 */
const ROWS: Readonly<Record<string, string>> = table;

/** Each choice's share of wins when everyone else plays best. Values run from 1 (ace) to 10. */
export function winChances(hand: readonly number[], players: number): WinChances {
  const ascending = hand.toSorted((a, b) => a - b);
  const cell = ROWS[ascending.join()]?.split('|')[players - MIN_PLAYERS];
  if (cell === undefined) throw new RangeError(`No strategy for the hand [${hand}] with ${players} players.`);
  const [keep = 0, ...swapByValue] = cell.split(' ').map(Number);
  const distinct = [...new Set(ascending)];
  return { keep, swaps: hand.map((value) => swapByValue[distinct.indexOf(value)] ?? 0) };
}

/** The index of the card to swap, or null to keep. */
export const bestSwap = (hand: readonly number[], players: number): number | null =>
  bestChoice(winChances(hand, players));

/** A total that feels safe to a beginner, though it seldom wins. */
const EASY_KEEPS_FROM = 22;

/** The easy bot keeps low totals, never swaps an ace and ignores how many are playing. */
function easySwap(hand: readonly number[]): number | null {
  if (totalOf(hand) >= EASY_KEEPS_FROM) return null;
  return hand.indexOf(Math.min(...hand.filter((value) => value !== ACE)));
}

/** The index of the card to swap, or null to keep. A bot knows only its own values and how many are playing. */
export function botSwap(level: BotLevel, hand: readonly number[], players: number): number | null {
  return level === 'strong' ? bestSwap(hand, players) : easySwap(hand);
}
