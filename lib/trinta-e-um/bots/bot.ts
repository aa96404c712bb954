import { ACE } from '../../cards/card';
import type { BotLevel } from '../../cards/seating';
import { totalOf } from '../rules/rules';
import { bestSwap } from './strategy';

/** A total that feels safe to a beginner, though it seldom wins. */
const EASY_KEEPS_FROM = 22;

/** Settles too early, never parts with an ace and ignores how many are playing. */
function easySwap(hand: readonly number[]): number | null {
  if (totalOf(hand) >= EASY_KEEPS_FROM) return null;
  return hand.indexOf(Math.min(...hand.filter((value) => value !== ACE)));
}

/** The place to swap, or null to keep. A bot knows only its own values and how many are playing. */
export function botSwap(level: BotLevel, hand: readonly number[], players: number): number | null {
  return level === 'strong' ? bestSwap(hand, players) : easySwap(hand);
}
