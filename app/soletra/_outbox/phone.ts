// What a phone keeps of Soletra, shared by its tabs. Where storage throws, it lasts as long as the page.
import { isVisit } from '@/app/_site/browser/player-change';
import type { Words } from '@/lib/soletra/rules/guess';
import type { Notes } from '@/lib/soletra/rules/notes';
import { OUTBOX_KEY } from '@/lib/soletra/rules/waiting-word';
import type { Gone } from './receipt';

const KEPT_KEY = 'soletra-kept-2';
/** Held one player's progress, with the tag as `owner`. */
const FIRST_KEPT_KEY = 'soletra-kept-1';
const PUZZLES_KEPT = 20;
/** Fewer, because definitions are long and everything is written at each save. */
const NOTES_KEPT = 3;

/** Why the server did not store a waiting word. */
export type Loss = Gone | 'player' | 'ended' | 'unlisted' | 'inflected';

/** What the server has confirmed, with the puzzle played last at the end. */
type Progress = { puzzles: [id: string, words: Words][]; notes?: [id: string, notes: Notes][] };

type Kept = {
  /** The device's player, as last seen. It is '' if there is none. */
  playerTag: string;
  /** The server's clock minus the phone's, once known. */
  clockLead?: number;
  progress: Record<string, Progress | undefined>;
  /** One entry for each word whose loss the player has not yet acknowledged. */
  losses?: Loss[];
};

export type Confirmed = {
  puzzles?: Record<string, Words>;
  notes?: Record<string, Notes>;
  clockLead?: number;
};

export type Phone = {
  /** The waiting words, encoded. Each carries its player's tag. */
  waiting(): string[];
  setWaiting(words: string[]): void;
  kept(): Omit<Kept, 'progress'>;
  words(puzzleId: string): Words | undefined;
  notes(puzzleId: string): Notes | undefined;
  /** Makes this the device's player. Any other player's progress is dropped. */
  keep(playerTag: string, confirmed: Confirmed): void;
  setLosses(losses: Loss[]): void;
};

function parseKept(text: string): Kept {
  try {
    const { owner, puzzles, notes, ...kept } = JSON.parse(text);
    if (kept.progress) return kept;
    if (puzzles) return { ...kept, playerTag: owner, progress: { [owner]: { puzzles, notes } } };
  } catch {}
  return { playerTag: '', progress: {} };
}

function withConfirmed(before: Progress | undefined, { puzzles = {}, notes = {} }: Confirmed): Progress {
  const others = before?.puzzles.filter(([id]) => !(id in puzzles)) ?? [];
  const allNotes = new Map(before?.notes);
  for (const [id, latest] of Object.entries(notes)) {
    const meanings = new Map([...(allNotes.get(id)?.meanings ?? []), ...latest.meanings]);
    allNotes.delete(id);
    allNotes.set(id, { ...latest, meanings: [...meanings] });
  }
  return {
    puzzles: [...others, ...Object.entries(puzzles)].slice(-PUZZLES_KEPT),
    notes: [...allNotes].slice(-NOTES_KEPT),
  };
}

/** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
export function openPhone(storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>): Phone {
  const unstored = new Map<string, string>();
  let parsed = { text: '', kept: parseKept('') };

  function read(key: string): string {
    try {
      return unstored.get(key) ?? storage().getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  function write(key: string, text: string): void {
    try {
      if (text) storage().setItem(key, text);
      else storage().removeItem(key);
      unstored.delete(key);
    } catch {
      unstored.set(key, text);
    }
  }

  function kept(): Kept {
    const text = read(KEPT_KEY) || read(FIRST_KEPT_KEY);
    if (text !== parsed.text) parsed = { text, kept: parseKept(text) };
    return parsed.kept;
  }

  function change(changes: Partial<Kept>): void {
    const next = { ...kept(), ...changes };
    write(KEPT_KEY, next.playerTag || next.losses?.length ? JSON.stringify(next) : '');
    write(FIRST_KEPT_KEY, '');
  }

  const own = (): Progress | undefined => kept().progress[kept().playerTag];

  return {
    waiting: () => read(OUTBOX_KEY).split('\n').filter(Boolean),
    setWaiting: (words) => write(OUTBOX_KEY, words.join('\n')),
    kept,
    words: (puzzleId) => new Map(own()?.puzzles).get(puzzleId),
    notes: (puzzleId) => new Map(own()?.notes).get(puzzleId),
    keep: (playerTag, confirmed) =>
      change({
        playerTag,
        clockLead: confirmed.clockLead ?? kept().clockLead,
        progress: playerTag ? { [playerTag]: withConfirmed(kept().progress[playerTag], confirmed) } : {},
      }),
    setLosses: (losses) => change({ losses }),
  };
}

/** This browser's phone. Creating it touches no storage, so the server may import it. */
export const browserPhone: Phone = openPhone(() => (isVisit() ? sessionStorage : localStorage));
