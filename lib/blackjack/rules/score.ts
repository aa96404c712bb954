import type { Score } from '../../cards/card-game';
import { STARTING_CHIPS } from './rules';
import { boxStake } from './settlement';
import type { Seat, State, Tally } from './state';

/** All that a seat has been handed: its first chips, and as many again at each restart. */
export const chipsGiven = ({ restarts }: Pick<Tally, 'restarts'>): number => STARTING_CHIPS * (restarts + 1);

/** The score is the net result. A stake is still its owner's until the round is settled. */
export function scoreOf({ round }: State, { id, name, chips, tally }: Seat): Score {
  const box = round?.phase === 'settled' ? undefined : round?.boxes.find(({ seat }) => seat === id);
  const score = chips + (box ? boxStake(box) : 0) - chipsGiven(tally);
  return { seat: id, name, score, rounds: tally.rounds };
}
