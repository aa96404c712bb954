import type { Trouble } from '@/app/_site/text/trouble';
import type { Day } from '@/lib/calendar/day';
import type { Verdict, Words } from '@/lib/soletra/rules/guess';
import type { Notes } from '@/lib/soletra/rules/notes';

/** What the server answers to waiting words. */
export type Receipt = {
  /** '' for a device that is nobody. */
  owner: string;
  now: number;
  today: Day;
  /** The words of each puzzle that was named, as they now stand. */
  puzzles: Record<string, Words>;
  /** Their clues, and the meanings that the phone may lack. */
  notes: Record<string, Notes>;
  /** The waiting words that need not be sent again. Null for one that was set aside unjudged. */
  verdicts: Record<string, Verdict | null>;
  /** The custom puzzles that were named and are no longer there. */
  gone: Record<string, 'deleted' | 'taken-down' | 'missing'>;
};

export type ReceiptOrTrouble = Receipt | { trouble: Trouble };
