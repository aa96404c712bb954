// The one approximation: each split hand is valued as if it drew first, blind to the cards of the others.
// README.md in this folder gives the measured error.
import { ACE } from '../../cards/card';
import { TWENTY_ONE, totalOf } from '../rules/rules';
import { CARD_VALUES } from './dealer-draws';
import {
  afterDrawing,
  canDraw,
  doubleValue,
  drawChance,
  hitOrStandValue,
  pointsOf,
  type Search,
  standValue,
} from './hand-odds';

/** Both count the split being valued. */
export type SplitLimits = { splitsLeft: number; stakesLeft: number };

/** A split hand with a given second card: how likely it is, and its worth played on or doubled. */
type Start = { isPair: boolean; chance: number; played: number; doubled: number };

/** The state during a split: the hands that still need a second card, and the second cards drawn so far. */
type Progress = SplitLimits & { waiting: number; drawn: number; pairsDrawn: number };

function startsOf(search: Search, paired: number): Start[] {
  const half = pointsOf([paired]);
  const mayDouble = (second: number): boolean =>
    paired !== ACE && totalOf([paired, second]).total < TWENTY_ONE;
  return CARD_VALUES.filter((value) => drawChance(search, value) > 0).map((value) => ({
    isPair: value === paired,
    chance: drawChance(search, value),
    played: afterDrawing(search, half, value, paired === ACE ? standValue : hitOrStandValue),
    doubled: mayDouble(value) ? afterDrawing(search, half, value, doubleValue) : -Infinity,
  }));
}

/** All the resulting hands together. Pairs other than aces are split again whenever the limits allow. */
export function splitValue(search: Search, paired: number, limits: SplitLimits): number {
  if (!canDraw(search)) return 2 * standValue(search, pointsOf([paired]));
  const starts = startsOf(search, paired);
  const firstPairChance = drawChance(search, paired);
  const drawable = search.size - 1;

  function pairChanceAt({ drawn, pairsDrawn }: Progress): number {
    if (starts.length === 1 || drawn >= drawable) return firstPairChance;
    return Math.min(1, Math.max(0, (firstPairChance * drawable - pairsDrawn) / (drawable - drawn)));
  }

  /** The worth of the waiting hands, given that the next one's second card is, or is not, of the pair. */
  function worthGiven(isPair: boolean, before: Progress): number {
    const after = { ...before, drawn: before.drawn + 1, pairsDrawn: before.pairsDrawn + Number(isPair) };
    const { waiting, splitsLeft, stakesLeft } = before;
    if (isPair && paired !== ACE && splitsLeft > 0 && stakesLeft > 0)
      return worth({
        ...after,
        waiting: waiting + 1,
        splitsLeft: splitsLeft - 1,
        stakesLeft: stakesLeft - 1,
      });

    // A double spends a stake that a later hand might have used.
    const rest = worth({ ...after, waiting: waiting - 1 });
    const restAfterDouble =
      stakesLeft > 0 ? worth({ ...after, waiting: waiting - 1, stakesLeft: stakesLeft - 1 }) : -Infinity;
    let [sum, weight] = [0, 0];
    for (const { chance, played, doubled } of starts.filter((start) => start.isPair === isPair)) {
      sum += chance * Math.max(played + rest, doubled + restAfterDouble);
      weight += chance;
    }
    return weight > 0 ? sum / weight : 0;
  }

  function worth(progress: Progress): number {
    if (progress.waiting === 0) return 0;
    const pairChance = pairChanceAt(progress);
    return pairChance * worthGiven(true, progress) + (1 - pairChance) * worthGiven(false, progress);
  }

  const { splitsLeft, stakesLeft } = limits;
  return worth({
    waiting: 2,
    drawn: 0,
    pairsDrawn: 0,
    splitsLeft: splitsLeft - 1,
    stakesLeft: stakesLeft - 1,
  });
}
