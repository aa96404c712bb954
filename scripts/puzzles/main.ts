// Refreshes Soletra's future puzzles from the word bank and extends the calendar. See docs/running/word-bank.md.
import { dayAt } from '@/lib/calendar/day';
import { CONTENT_DIR, runScript } from '@/scripts/content/files';
import { readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { readWordBank } from '@/scripts/content/word-bank';
import { parseHorizon } from './options';
import { summariseWeek } from './summary';
import { updateCalendar } from './update';

await runScript(() => {
  const horizon = parseHorizon(process.argv.slice(2), dayAt(Date.now()));
  const { added, refreshed, replaced } = updateCalendar(CONTENT_DIR, horizon);
  console.log(
    `Days added: ${added.length}; with other words: ${refreshed.length}; with other letters: ${replaced.length}.`,
  );

  const puzzles = readPuzzleFolder(CONTENT_DIR);
  const days = [...puzzles.keys()];
  console.log(`${days.length} puzzles, from ${days[0]} to ${days.at(-1)}:`);
  for (const { name, mean, fewest, most, everydayShare } of summariseWeek(
    puzzles,
    readWordBank(CONTENT_DIR).everyday,
  )) {
    const percent = Math.round(everydayShare * 100);
    console.log(`  ${name.padEnd(9)} ${mean.toFixed(1)} words (${fewest} to ${most}), ${percent}% everyday`);
  }
});
