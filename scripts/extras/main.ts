// npm run extras. Expands VERO into content/words/extras.graph; lib/soletra/words/README.md has the method.
import { packWords, tagged } from '@/lib/soletra/words/word-graph';
import { extrasPath } from '../content/extras-file';
import { CONTENT_DIR, runScript, writeIfChanged } from '../content/files';
import { readWordBank } from '../content/word-bank';
import { offensiveForms } from './offensive';
import { verdictsOf } from './reasons';
import { expandVero, type ReadEntry } from './vero';

function writeExtras(entries: ReadEntry[]): void {
  const bank = readWordBank(CONTENT_DIR);
  const offensive = offensiveForms(entries, { ...bank, required: new Set([...bank.required, ...bank.rare]) });
  const verdicts = verdictsOf(entries, bank);
  const kept = [...verdicts].flatMap(([form, verdict]) => (offensive.has(form) ? [] : tagged(form, verdict)));
  const leftOut = [...verdicts.keys()].filter((form) => offensive.has(form)).sort();
  const changed = writeIfChanged(extrasPath(CONTENT_DIR), packWords(kept));
  if (process.argv.includes('--list')) console.log(leftOut.join(' '));
  console.log(
    `${kept.length} forms, ${leftOut.length} left out as offensive; ${changed ? 'written' : 'unchanged'}.`,
  );
}

const vero = await expandVero();
await runScript(() => writeExtras(vero));
