// What a phone keeps of Soletra, shared by its tabs. Where storage throws, it lives as long as the page.
import type { Words } from '@/lib/games/soletra/guess';
import { OUTBOX_KEY } from './line';

const KEPT_KEY = 'soletra-kept-1';
const PUZZLES_KEPT = 20;

export type Kept = {
  owner: string;
  /** The server's clock minus the phone's, once known. */
  clockLead?: number;
  /** What the server has confirmed, the latest played last. */
  puzzles: [id: string, words: Words][];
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

export function readKept(): Kept {
  try {
    return JSON.parse(read(KEPT_KEY));
  } catch {
    return { owner: '', puzzles: [] };
  }
}

export const keptWords = (id: string): Words | undefined =>
  readKept().puzzles.find(([one]) => one === id)?.[1];

/** Another owner's words are dropped, so that one player's progress is never shown to the next. */
export function keep(owner: string, clockLead: number, confirmed: Record<string, Words>): void {
  const before = readKept();
  const others = before.owner === owner ? before.puzzles.filter(([id]) => !(id in confirmed)) : [];
  const puzzles = [...others, ...Object.entries(confirmed)].slice(-PUZZLES_KEPT);
  write(KEPT_KEY, owner && JSON.stringify({ owner, clockLead, puzzles }));
}
