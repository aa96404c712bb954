import type { Day } from '@/lib/calendar/day';
import { formatPuzzleFile } from '@/lib/soletra/custom/puzzle-file';
import { writeIfChanged } from '@/scripts/content/files';
import { puzzlePath, readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { readWordBank } from '@/scripts/content/word-bank';
import { findCandidates } from './candidates';
import { fingerprint, isGenerated, readManifest, writeManifest } from './manifest';
import { type Horizon, planCalendar } from './plan';

/** The days written: new ones, those with the same letters and other words, and those with other letters. */
export type Changes = { added: Day[]; refreshed: Day[]; replaced: Day[] };

/** Refreshes and extends a content folder's calendar. Nothing is written unless every day can be planned. */
export function updateCalendar(contentDir: string, horizon: Horizon): Changes {
  const manifest = readManifest(contentDir);
  const before = readPuzzleFolder(contentDir);
  const existing = [...before].map(([day, { letters }]) => ({
    day,
    letters,
    generated: isGenerated(contentDir, manifest, day),
  }));
  const bank = readWordBank(contentDir);
  const plan = planCalendar(existing, findCandidates(bank), horizon);
  // A barred word is removed even from frozen days. Players who have found it keep it.
  for (const { day, letters } of existing.filter((each) => each.generated && !plan.has(each.day))) {
    const words = before.get(day)?.words.filter((word) => !bank.barred.has(word)) ?? [];
    if (words.length > 0) plan.set(day, { letters, words });
  }

  const changes: Changes = { added: [], refreshed: [], replaced: [] };
  for (const [day, puzzle] of plan) {
    const text = formatPuzzleFile(puzzle);
    const old = before.get(day);
    if (old && manifest.get(day) === fingerprint(text)) continue;
    writeIfChanged(puzzlePath(contentDir, day), text);
    manifest.set(day, fingerprint(text));
    if (!old) changes.added.push(day);
    else if (old.letters === puzzle.letters) changes.refreshed.push(day);
    else changes.replaced.push(day);
  }
  writeManifest(contentDir, manifest);
  return changes;
}
