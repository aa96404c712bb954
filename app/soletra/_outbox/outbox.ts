// Sends waiting words, several to a request, until the server has answered for each.
import { checkCookie } from '@/app/_site/forms/cookie-watch';
import type { Trouble } from '@/app/_site/text/trouble';
import {
  encodeWaiting,
  LIST_FIELD,
  WAITING_FIELD,
  type WaitingWord,
  WORDS_A_REQUEST,
  WORDS_PATH,
} from '@/lib/soletra/rules/waiting-word';
import { keep, readKept, readLines, writeLines } from './kept';
import type { Receipt, ReceiptOrTrouble } from './receipt';

const GATHER_MS = 8000;
const STALLED_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** How long a link waits for the words before it. */
const LINK_WAIT_MS = 1500;
const TAP_WAIT_MS = 5000;

export type News = Receipt | { trouble: Trouble | 'offline' };

/** A field that asks for a clue, or gives a vote. It goes once, after the words, and never waits for signal. */
export type Ask = [name: string, value: string, list?: string];

const listeners = new Set<(news: News) => void>();
const inFlight = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;

const giveUpIn = (ms: number): Promise<false> => new Promise((resolve) => setTimeout(resolve, ms, false));

async function post(lines: string[], puzzleId: string, ask?: Ask): Promise<News> {
  const body = new FormData();
  if (ask) body.set(ask[0], ask[1]);
  if (ask?.[2]) body.set(LIST_FIELD, ask[2]);
  body.set(WAITING_FIELD, lines.join('\n'));
  body.set('dia', puzzleId);
  body.set('novo', document.querySelector<HTMLInputElement>('[name=novo]')?.value ?? '');
  const stall = new AbortController();
  const deadline = setTimeout(() => stall.abort(), STALLED_MS);
  try {
    const reply = await fetch(WORDS_PATH, { method: 'POST', body, keepalive: true, signal: stall.signal });
    const receipt: ReceiptOrTrouble = await reply.json();
    return receipt;
  } catch {
    return { trouble: 'offline' };
  } finally {
    clearTimeout(deadline);
  }
}

function sendIn(ms: number): void {
  timer ??= setTimeout(() => void sync(), ms);
}

async function send(puzzleId = '', ask?: Ask): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  const lines = readLines()
    .filter((line) => !inFlight.has(line))
    .slice(0, WORDS_A_REQUEST);
  if (lines.length === 0 && !puzzleId) return true;
  for (const line of lines) inFlight.add(line);
  const news = await post(lines, puzzleId, ask);
  for (const line of lines) inFlight.delete(line);
  const isAnswered = !('trouble' in news);
  if (isAnswered) {
    if (news.owner && !readKept().owner) checkCookie();
    keep(news.owner, news.now - Date.now(), news);
    writeLines(readLines().filter((line) => !(line in news.verdicts)));
  }
  failures = isAnswered ? 0 : failures + 1;
  if (readLines().length > 0)
    sendIn(isAnswered ? GATHER_MS : Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1)));
  for (const listener of listeners) listener(news);
  return isAnswered;
}

/** Sends all that waits and, given a puzzle, asks how it stands. False if the server did not answer. */
export function sync(puzzleId?: string, ask?: Ask): Promise<boolean> {
  const sent = queue.then(async () => {
    for (let left = readLines().length; left > WORDS_A_REQUEST; left -= WORDS_A_REQUEST)
      if (!(await send())) return false;
    return send(puzzleId, ask);
  });
  queue = sent;
  return sent;
}

/** For a player who is waiting: false too if the answer is long in coming, as behind a stalled request. */
export const syncSoon = (puzzleId: string, ask?: Ask): Promise<boolean> =>
  Promise.race([sync(puzzleId, ask), giveUpIn(TAP_WAIT_MS)]);

export function addWord(word: WaitingWord, isUrgent: boolean): void {
  writeLines([...readLines(), encodeWaiting(word)]);
  // Even then after the verdict has been drawn.
  if (isUrgent) setTimeout(() => void sync());
  else sendIn(GATHER_MS);
}

export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** So that the next page counts the words of this one. */
function sendBeforeLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || link.target || link.hash || !isPlain || failures > 0 || readLines().length === 0) return;
  event.preventDefault();
  void Promise.race([sync(), giveUpIn(LINK_WAIT_MS)]).then(() => location.assign(link.href));
}

if (typeof window !== 'undefined') {
  addEventListener('online', () => void sync());
  addEventListener('click', sendBeforeLink);
  // Past the queue, since the page may not live to see its turn.
  addEventListener('pagehide', () => void send());
  addEventListener('visibilitychange', () => document.hidden && void send());
}
