// The outbox of a real page, with the browser's clock, storage and network.
import { checkCookie } from '@/app/_site/forms/check-cookie';
import { WAITING_FIELD, WORDS_PATH } from '@/lib/soletra/rules/waiting-word';
import { type Clock, createOutbox, type Outbox, type Post } from './outbox';
import { browserPhone } from './phone';

declare global {
  interface Window {
    /** The early script and React's bundle each have a copy of this module, and must share one outbox. */
    soletraOutbox?: Outbox;
  }
}

/** How long a link or a form waits for the words before it. */
const HOLD_MS = 1500;

const clock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

const post: Post = async (fields, signal) => {
  // The early script runs before the newcomer's token has been parsed.
  if (document.readyState === 'loading')
    await new Promise((parsed) => addEventListener('DOMContentLoaded', parsed));
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('novo', document.querySelector<HTMLInputElement>('[name=novo]')?.value ?? '');
  // A clue or a vote is for the player of this page. Waiting words carry tags of their own.
  if (Object.keys(fields).some((name) => name !== 'dia' && name !== WAITING_FIELD))
    body.set('feita-para', document.querySelector<HTMLInputElement>('[name=feita-para]')?.value ?? '');
  return (await fetch(WORDS_PATH, { method: 'POST', body, keepalive: true, signal })).text();
};

/** Any link or form sends the waiting words first, so that the next page counts them, and for the right player. */
function holdLinksAndForms(outbox: Outbox): void {
  const isWorthHolding = (): boolean => !outbox.failure() && outbox.phone.waiting().length > 0;
  let form: 'free' | 'held' | 'released' = 'free';

  addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a');
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!link || link.target || link.hash || !isPlain || !isWorthHolding()) return;
    event.preventDefault();
    void outbox.syncWithin(HOLD_MS).then(() => location.assign(link.href));
  });

  async function holdForm(event: SubmitEvent): Promise<void> {
    const { submitter } = event;
    if (!submitter || form === 'released' || (form === 'free' && !isWorthHolding())) return;
    event.preventDefault();
    event.stopPropagation();
    if (form === 'held') return;
    form = 'held';
    await outbox.syncWithin(HOLD_MS);
    form = 'released';
    submitter.click();
    form = 'free';
  }
  // On the document, so that the board, which listens on the window, has already taken its own forms.
  document.addEventListener('submit', holdForm, true);
}

/** `await pageOutbox().sync()` sends every waiting word, and says whether the server answered. */
export function pageOutbox(): Outbox {
  if (window.soletraOutbox) return window.soletraOutbox;
  let hadPlayer = false;
  const outbox = createOutbox(browserPhone, clock, (fields, signal) => {
    hadPlayer = browserPhone.kept().playerTag !== '';
    return post(fields, signal);
  });
  window.soletraOutbox = outbox;
  outbox.subscribe((receipt) => {
    if (receipt?.owner && !hadPlayer) checkCookie();
    dispatchEvent(new Event('soletra-reply'));
  });
  holdLinksAndForms(outbox);
  addEventListener('online', () => void outbox.sync());
  addEventListener('pagehide', outbox.sendNow);
  addEventListener('visibilitychange', () => document.hidden && outbox.sendNow());
  return outbox;
}
