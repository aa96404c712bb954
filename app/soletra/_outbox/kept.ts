// What a phone keeps of Soletra, shared by its tabs. Where storage throws, it lives as long as the page.

import type { Words } from '@/lib/soletra/rules/guess';
import type { Notes } from '@/lib/soletra/rules/notes';
import { OUTBOX_KEY } from '@/lib/soletra/rules/waiting-word';

const KEPT_KEY = 'soletra-kept-1';
const PUZZLES_KEPT = 20;
/** Fewer, since lines are long and all of this is written at each save. */
const NOTES_KEPT = 3;

export type Kept = {
  owner: string;
  /** The server's clock minus the phone's, once known. */
  clockLead?: number;
  /** What the server has confirmed, the latest played last. */
  puzzles: [id: string, words: Words][];
  notes?: [id: string, notes: Notes][];
};

const unstored = new Map<string, string>();

function read(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

function write(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export const readLines = (): string[] => read(OUTBOX_KEY).split('\n').filter(Boolean);

export const writeLines = (lines: string[]): void => write(OUTBOX_KEY, lines.join('\n'));

const NOTHING_KEPT: Kept = { owner: '', puzzles: [] };
let parsed = { text: '', kept: NOTHING_KEPT };

export function readKept(): Kept {
  const text = read(KEPT_KEY);
  try {
    if (text !== parsed.text) parsed = { text, kept: JSON.parse(text) };
    return parsed.kept;
  } catch {
    return NOTHING_KEPT;
  }
}

export const keptWords = (id: string): Words | undefined =>
  readKept().puzzles.find(([one]) => one === id)?.[1];

export const keptNotes = (id: string): Notes | undefined =>
  readKept().notes?.find(([one]) => one === id)?.[1];

type Confirmed = { puzzles: Record<string, Words>; notes: Record<string, Notes> };

/** Another owner's words are dropped, so that one player's progress is never shown to the next. */
export function keep(owner: string, clockLead: number | undefined, confirmed: Confirmed): void {
  const before = readKept();
  const own = before.owner === owner ? before : undefined;
  const others = own?.puzzles.filter(([id]) => !(id in confirmed.puzzles)) ?? [];
  const puzzles = [...others, ...Object.entries(confirmed.puzzles)].slice(-PUZZLES_KEPT);
  const notes = new Map(own?.notes);
  for (const [id, latest] of Object.entries(confirmed.notes)) {
    const meanings = new Map([...(notes.get(id)?.meanings ?? []), ...latest.meanings]);
    notes.delete(id);
    notes.set(id, { ...latest, meanings: [...meanings] });
  }
  write(
    KEPT_KEY,
    owner && JSON.stringify({ owner, clockLead, puzzles, notes: [...notes].slice(-NOTES_KEPT) }),
  );
}
