import assert from 'node:assert/strict';
import { dayAt } from '@/lib/calendar/day';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailyPuzzle } from '@/lib/soletra/words/daily';

/** An answer by the real clock, for clients that cannot set the server's. Accented if possible, to test encodings. */
export function todaysWord() {
  const answers = answersOf(dailyPuzzle(dayAt(Date.now())));
  const answer = answers.find(({ key, text }) => key !== text) ?? answers[0];
  assert(answer, "Today's puzzle has no answers.");
  // Spellings that differ only by accent are shown together, as in gala/galã.
  return { ...answer, spelling: answer.text.replace(/.*\//, '') };
}
