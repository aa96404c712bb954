// The goal of playing alone: to win as many as possible of ten hands. Wins are counted and chips are not, so a
// bigger stake buys nothing.

export const RUN_LENGTH = 10;

export const ENDINGS = ['won', 'tied', 'lost'] as const;

/** How a round ended for the seat. Split hands and insurance are added up, and count as one hand. */
export type Ending = (typeof ENDINGS)[number];

/** A finished run stays `current` until the next deal, so that it can be shown beside the one that it had to beat. */
export type Runs = { current: Ending[]; earlierBest: Ending[] };

export const NO_RUNS: Runs = { current: [], earlierBest: [] };

export const winsIn = (run: Ending[]): number => run.filter((ending) => ending === 'won').length;

export const isFinished = ({ current }: Runs): boolean => current.length === RUN_LENGTH;

export const isNewBest = (runs: Runs): boolean =>
  isFinished(runs) && winsIn(runs.current) > winsIn(runs.earlierBest);

/** The first finished run with the most wins. It is empty until a finished run has a win. */
export const bestRun = (runs: Runs): Ending[] => (isNewBest(runs) ? runs.current : runs.earlierBest);

export const runsAtDeal = (runs: Runs): Runs =>
  isFinished(runs) ? { current: [], earlierBest: bestRun(runs) } : runs;

export const runsAfter = (runs: Runs, gain: number): Runs => ({
  ...runs,
  current: [...runs.current, gain > 0 ? 'won' : gain < 0 ? 'lost' : 'tied'],
});
