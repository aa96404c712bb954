// Applies the owner's corrections to the word lists, and refreshes the future puzzles. See docs/running/owner.md.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { dayAt } from '@/lib/calendar/day';
import { decodeText } from '@/lib/decode';
import { CONTENT_DIR, ContentError } from '../content/files';
import { parseHorizon } from '../puzzles/options';
import { updateCalendar } from '../puzzles/update';
import { applyCorrections, type Correction, clueFault, lackingClues, readCorrections } from './corrections';

const MAX_BYTES = 1_000_000;

function readText(path: string): string {
  const bytes = readFileSync(resolve(process.env.INIT_CWD ?? '', path));
  const text = bytes.length <= MAX_BYTES && decodeText(bytes);
  if (typeof text !== 'string') throw new ContentError([`${path} is not a text file of at most 1 MB.`]);
  return text;
}

async function askForClues(lacking: Correction[]): Promise<void> {
  const terminal = createInterface({ input: process.stdin });
  const answers = terminal[Symbol.asyncIterator]();
  for (const one of lacking) {
    while (!one.clue) {
      process.stdout.write(`A clue for "${one.word}": `);
      const { value, done } = await answers.next();
      if (done)
        throw new ContentError([
          `\nNothing was changed: "${one.word}" needs a clue. Type it, or put it after the word in the file.`,
        ]);
      const clue = value.trim().normalize('NFC');
      const fault = clueFault(one.word, clue);
      if (fault) console.log(`Try again: ${fault}.`);
      else one.clue = clue;
    }
  }
  terminal.close();
}

try {
  const [path, another] = process.argv.slice(2);
  if (!path || another) throw new ContentError(['Usage: npm run corrections -- FILE']);
  const corrections = readCorrections(readText(path), CONTENT_DIR);
  await askForClues(lackingClues(corrections, CONTENT_DIR));
  applyCorrections(corrections, CONTENT_DIR);
  const { refreshed, replaced } = updateCalendar(CONTENT_DIR, parseHorizon([], dayAt(Date.now())));
  console.log(
    `Words corrected: ${corrections.length}; future days changed: ${refreshed.length + replaced.length}. Commit and deploy.`,
  );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
