// What three years of daily play cost: a merge of two such players, and the read behind their statistics.

import { memoryStore } from '@/e2e/support/memory-store';
import { randomToken } from '@/lib/bytes';
import { addDays } from '@/lib/calendar/day';
import { FEATURES } from '@/lib/features';
import { mergePlayers } from '@/lib/player/merge';
import type { Player } from '@/lib/player/player';
import { playSittings } from '@/lib/soletra/play';
import { readStatistics } from '@/lib/soletra/progress';
import { dailySource } from '@/lib/soletra/words/source';
import type { Store } from '@/lib/store/store';

const TODAY = '2029-12-30';
const WORDS_A_DAY = 20;

/** Two players with a different `firstWord` share every day but not every word, which is the slowest merge. */
async function veteran(store: Store, days: number, firstWord: number): Promise<Player> {
  const player = { store, features: FEATURES, cookie: randomToken() };
  for (let ago = 0; ago < days; ago++) {
    const today = addDays(TODAY, -ago);
    const source = dailySource(today);
    const words = source.puzzle.words.slice(firstWord, firstWord + WORDS_A_DAY);
    await playSittings(player, [
      { source, plays: words.map((typed) => ({ move: { type: 'guess', typed, today } })) },
    ]);
  }
  return player;
}

for (const days of [100, 1095]) {
  const store = memoryStore();
  const [first, second] = [await veteran(store, days, 0), await veteran(store, days, 3)];
  const startedAt = performance.now();
  await mergePlayers(first, second);
  const ms = Math.round(performance.now() - startedAt);

  let bytes = 0;
  const read: Store['read'] = async (key, names) => {
    const snapshot = await store.read(key, names);
    bytes += JSON.stringify(snapshot).length;
    return snapshot;
  };
  await readStatistics({ ...first, store: { ...store, read } }, TODAY);
  console.log(`${days} shared days: merged in ${ms} ms; statistics read ${(bytes / 1000).toFixed(1)} kB`);
}
