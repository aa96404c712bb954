// npm run bench:hives. Times the whole answer to a list of lesson words: reading it, the search, and three puzzles.
import { cpus } from 'node:os';
import { draftPuzzle } from '@/lib/soletra/custom/draft';
import { everydayHives } from '@/lib/soletra/words/bank';
import { CONTENT_DIR } from '../../scripts/content/files';
import { readWordBank } from '../../scripts/content/word-bank';

const LISTS = 21;
/** A prime stride spreads each list over the alphabet, the same way on every run. */
const STRIDE = 7919;

const words = [...readWordBank(CONTENT_DIR).everyday];
console.log(`${everydayHives().length} hives, on ${cpus()[0]?.model}. Times are CPU time.`);
for (const size of [11, 25, 2000]) {
  const runs = Array.from({ length: LISTS }, (_, list) => {
    const lesson = Array.from(
      { length: size },
      (_, nth) => words[((list * size + nth) * STRIDE) % words.length],
    );
    const started = process.cpuUsage();
    const draft = draftPuzzle(lesson.join(', '), {});
    const { user, system } = process.cpuUsage(started);
    if (draft.status !== 'lesson') throw new Error(`A list was ${draft.status}: ${lesson.slice(0, 25)}`);
    return { ms: Math.round((user + system) / 1000), held: draft.proposals[0]?.own.length ?? 0 };
  });
  const [ms, held] = (['ms', 'held'] as const).map((name) =>
    runs.map((run) => run[name]).sort((a, b) => a - b),
  );
  console.log(
    `${size} words: median ${ms?.[LISTS >> 1]} ms, slowest ${ms?.at(-1)} ms; the best hive holds ${held?.[0]} to ${held?.at(-1)}`,
  );
}
