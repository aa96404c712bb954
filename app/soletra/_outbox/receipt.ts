import type { Trouble } from '@/app/_site/text/trouble';
import type { Day } from '@/lib/calendar/day';
import type { Verdict, Words } from '@/lib/soletra/rules/guess';
import type { Notes } from '@/lib/soletra/rules/notes';

export type Gone = 'deleted' | 'taken-down' | 'missing';

/** What the server answers to waiting words. Pages of earlier builds read it too, so its names stay. */
export type Receipt = {
  /** The player's tag, or '' for a device that has no player. */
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
  gone: Record<string, Gone>;
};

export type ReceiptOrTrouble = Receipt | { trouble: Trouble };

/** `offline` means that no reply came. */
export type Failure = 'offline' | 'limited' | 'server';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const allHave = (record: unknown, ...lists: string[]): boolean =>
  isRecord(record) &&
  Object.values(record).every((one) => isRecord(one) && lists.every((name) => Array.isArray(one[name])));

/** Checked by hand, because zod alone is larger than the whole early script. */
const isReceipt = (reply: unknown): reply is Receipt =>
  isRecord(reply) &&
  typeof reply.owner === 'string' &&
  typeof reply.now === 'number' &&
  isRecord(reply.verdicts) &&
  isRecord(reply.gone) &&
  allHave(reply.puzzles, 'found', 'extras') &&
  allHave(reply.notes, 'clues', 'meanings');

/** A proxy or a captive portal may answer anything at all. */
export function readReply(text: string): Receipt | Failure {
  try {
    const reply: unknown = JSON.parse(text);
    if (isReceipt(reply)) return reply;
    if (isRecord(reply) && reply.trouble === 'limited') return 'limited';
  } catch {}
  return 'server';
}
