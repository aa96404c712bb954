// Sends waiting words, several to a request, until the server has answered for each.
import { isInflection, type Words } from '@/lib/soletra/rules/guess';
import { wordKey } from '@/lib/soletra/rules/letters';
import { keyOfText } from '@/lib/soletra/rules/puzzle';
import {
  decodeWaiting,
  encodeWaiting,
  WAITING_FIELD,
  type WaitingWord,
  WORDS_A_REQUEST,
} from '@/lib/soletra/rules/waiting-word';
import type { Loss, Phone } from './phone';
import { type Failure, type Receipt, readReply } from './receipt';

const GATHER_MS = 8000;
const STALLED_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** `after` returns a function that cancels the timer. */
export type Clock = { now(): number; after(ms: number, run: () => void): () => void };

export type Fields = Record<string, string>;

/** Posts to the words endpoint and gives the reply's body, whatever its status. */
export type Post = (fields: Fields, signal: AbortSignal) => Promise<string>;

export type Outbox = {
  phone: Phone;
  clock: Clock;
  /** A doubtful word was not praised, and is sent in case the server knows better. */
  add(word: WaitingWord, how: 'gathered' | 'urgent' | 'doubtful'): void;
  /**
   * Sends all that waits and, given a puzzle, asks how it stands. Both are retried until they are answered.
   * `ask` holds the fields of a clue or a vote, and goes only once. False if no receipt came.
   */
  sync(puzzleId?: string, ask?: Fields): Promise<boolean>;
  /** For a player who is waiting: like `sync`, but false too after `ms`. */
  syncWithin(ms: number, puzzleId?: string, ask?: Fields): Promise<boolean>;
  /** For a page that may not live until its turn in the queue. */
  sendNow(): void;
  /** Sends in a few seconds, with whatever else is waiting by then. */
  sendLater(): void;
  /** Why the last request failed, if it did. */
  failure(): Failure | undefined;
  /** Listeners get no receipt after a failure, or when it is out of date. */
  subscribe(listener: (receipt?: Receipt) => void): () => void;
};

/** The texts that a typed word may stand for. Ç counts as C, so the hive's letters are not needed. */
export const matching = (texts: string[], typed: string): string[] =>
  texts.filter((text) => keyOfText('', text) === wordKey('', typed));

const unite = (own: Words, other: Words): Words => ({
  found: [...new Set([...own.found, ...other.found])],
  extras: [...new Set([...own.extras, ...other.extras])],
  ended: own.ended || other.ended,
});

function lossOf(encoded: string, { verdicts, puzzles, gone }: Receipt): Loss | undefined {
  const { puzzleId, word } = decodeWaiting(encoded);
  const verdict = verdicts[encoded];
  if (!verdict) return gone[puzzleId] ?? 'player';
  // A retry is answered "repeated" or "ended" if its first try arrived.
  const { found = [], extras = [] } = puzzles[puzzleId] ?? {};
  if (matching([...found, ...extras], word).length > 0) return undefined;
  // A page of an earlier release took these as extras, and may have left them waiting.
  if (isInflection(verdict)) return 'inflected';
  return verdict === 'ended' ? verdict : 'unlisted';
}

export function createOutbox(phone: Phone, clock: Clock, post: Post): Outbox {
  const listeners = new Set<(receipt?: Receipt) => void>();
  const inFlight = new Set<string>();
  const doubtful = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();
  let cancelTimer: (() => void) | undefined;
  let failure: Failure | undefined;
  let failures = 0;
  /** The puzzle that was asked about and has had no answer yet. */
  let unanswered = '';

  function request(fields: Fields): Promise<Receipt | Failure> {
    const stall = new AbortController();
    const cancel = clock.after(STALLED_MS, () => stall.abort());
    return post(fields, stall.signal)
      .then(readReply, (): Failure => 'offline')
      .finally(cancel);
  }

  function syncIn(ms: number): void {
    cancelTimer ??= clock.after(ms, () => {
      cancelTimer = undefined;
      void sync();
    });
  }

  /** Takes the answered words out of the outbox, and notes those that were not stored. */
  function settleWords(receipt: Receipt): void {
    const answered = phone.waiting().filter((word) => word in receipt.verdicts);
    const losses = answered.flatMap((word) => {
      const loss = lossOf(word, receipt);
      return !loss || (doubtful.delete(word) && (loss === 'unlisted' || loss === 'inflected')) ? [] : loss;
    });
    if (losses.length > 0) phone.setLosses([...(phone.kept().losses ?? []), ...losses]);
    phone.setWaiting(phone.waiting().filter((word) => !answered.includes(word)));
  }

  /** False if another request or tab has since learned of a different player. */
  function keepProgress(receipt: Receipt, keptBefore: ReturnType<Phone['kept']>): boolean {
    const kept = phone.kept();
    if (kept.playerTag !== keptBefore.playerTag && kept.playerTag !== receipt.owner) return false;
    const puzzles = { ...receipt.puzzles };
    // What was kept while the request was under way may be newer than its reply.
    if (kept !== keptBefore && kept.playerTag === receipt.owner)
      for (const [id, words] of Object.entries(puzzles)) puzzles[id] = unite(words, phone.words(id) ?? words);
    phone.keep(receipt.owner, { puzzles, notes: receipt.notes, clockLead: receipt.now - clock.now() });
    return true;
  }

  async function send(ask?: Fields): Promise<boolean> {
    const words = phone
      .waiting()
      .filter((word) => !inFlight.has(word))
      .slice(0, WORDS_A_REQUEST);
    const [dia, keptBefore] = [ask?.dia ?? unanswered, phone.kept()];
    if (words.length === 0 && !dia) return true;
    for (const word of words) inFlight.add(word);
    const reply = await request({ ...ask, dia, [WAITING_FIELD]: words.join('\n') });
    for (const word of words) inFlight.delete(word);

    let current: Receipt | undefined;
    if (typeof reply === 'string') {
      failure = reply;
      failures += 1;
      unanswered ||= dia;
    } else {
      failure = undefined;
      failures = 0;
      if (unanswered === dia) unanswered = '';
      if (keepProgress(reply, keptBefore)) current = reply;
      settleWords(reply);
    }
    cancelTimer?.();
    cancelTimer = undefined;
    if (unanswered || phone.waiting().length > 0)
      syncIn(failure ? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1)) : GATHER_MS);
    for (const listener of listeners) listener(current);
    return !failure;
  }

  function sync(puzzleId?: string, ask?: Fields): Promise<boolean> {
    const sent = queue.then(async () => {
      for (let left = phone.waiting().length; left > WORDS_A_REQUEST; left -= WORDS_A_REQUEST)
        if (!(await send())) return false;
      return send(puzzleId ? { ...ask, dia: puzzleId } : undefined);
    });
    // A listener that throws must not stop later requests.
    queue = sent.catch(() => {});
    return sent;
  }

  return {
    phone,
    clock,
    add(word, how) {
      const encoded = encodeWaiting(word);
      phone.setWaiting([...phone.waiting(), encoded]);
      if (how === 'doubtful') doubtful.add(encoded);
      if (how === 'gathered') syncIn(GATHER_MS);
      // Deferred, so that the verdict is painted before the request starts.
      else clock.after(0, () => void sync());
    },
    sync,
    syncWithin: (ms, puzzleId, ask) =>
      Promise.race([sync(puzzleId, ask), new Promise<false>((end) => clock.after(ms, () => end(false)))]),
    sendNow: () => void send(),
    sendLater: () => syncIn(GATHER_MS),
    failure: () => failure,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
