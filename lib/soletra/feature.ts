import type { SiteFeature } from '../games/feature';
import type { Moderated } from '../games/moderation';
import { AUTHORSHIPS } from './custom/authorship';
import { readPuzzle, stillThere, takeDownPuzzle } from './custom/record';
import { dismissReports, listReports } from './custom/reports';
import { dailySoletra } from './daily-game';
import {
  AUTHORED,
  afterMerge,
  CROWD_SEED,
  CUSTOM_PUZZLES,
  EXTRAS_TALLY,
  progressField,
  VOTES,
  yearField,
} from './fields';

const customPuzzles: Moderated = {
  async find({ store }, pasted) {
    const id = /desafio-[\da-f]{16}/.exec(pasted)?.[0];
    if (!id) return 'missing';
    const [{ stored, gone }, reports] = await Promise.all([readPuzzle(store, id), listReports(store)]);
    if (!stored) return gone ?? 'missing';
    const clues = new Map(stored.clues);
    return {
      id,
      title: stored.title,
      texts: stored.words.map((word) => (clues.has(word) ? `${word} (${clues.get(word)})` : word)),
      isReported: reports.some((report) => report.id === id),
    };
  },
  takeDown: ({ store }, id) => takeDownPuzzle(store, id),
  reports: { list: async (store) => stillThere(store, await listReports(store)), dismiss: dismissReports },
};

export const soletraFeature: SiteFeature = {
  id: dailySoletra.id,
  isGame: true,
  fields: [CUSTOM_PUZZLES, AUTHORED, EXTRAS_TALLY, CROWD_SEED, VOTES],
  families: { soletra: progressField, days: (year) => yearField(Number(year)) },
  ties: [AUTHORSHIPS],
  afterMerge,
  daily: dailySoletra,
  moderated: customPuzzles,
};
