// Inlined before the board, so that no tap is lost between the first paint and React's arrival.
import { supplySubmitter } from '@/app/_site/browser/submitter';
import { encodeWaiting, OUTBOX_KEY, WAITING_FIELD } from '@/lib/soletra/rules/waiting-word';
import { COMMAND_SCREENS, keyIn, pressKey, SHUFFLE } from './draft';
import { pressKeysOnLift } from './quick-keys';

/** A word that React has not come for by then goes by the plain form. */
const PATIENCE_MS = 10_000;

/** The board needs none of these, and React spends time on each. */
const TOUCH_EVENTS =
  'pointerover pointerdown gotpointercapture pointerup lostpointercapture pointerout touchstart touchend mousedown mouseup click';

/** On any of these React would finish hydrating in one go, with the letter waiting behind it. */
const HURRYING_EVENTS = 'keydown keypress keyup textInput input change';

const { id: puzzleId = '', owner = '', now } = document.currentScript?.dataset ?? {};
const named = (name: string, within: ParentNode = document): HTMLInputElement | null =>
  within.querySelector(`[name=${name}]`);
const sent: string[] = [];
let state: 'waiting' | 'plain' | 'alive' = 'waiting';

/** Moves the words sent so far to the outbox, and gives all that is in it. */
function stash(): string {
  const words = sent.splice(0).filter((word) => word !== SHUFFLE && !COMMAND_SCREENS.has(word));
  const lines = words.map((word) =>
    encodeWaiting({ puzzleId, word, at: Number(now) + performance.now(), playerTag: owner }),
  );
  try {
    lines.unshift(...(localStorage.getItem(OUTBOX_KEY)?.split('\n') ?? []));
    if (words.length > 0) localStorage.setItem(OUTBOX_KEY, lines.join('\n'));
  } catch {}
  return lines.join('\n');
}

function fallBackToForm(): void {
  if (state !== 'waiting') return;
  state = 'plain';
  const [field, last] = [named('palavra'), sent.pop()];
  if (!field || !last || last === SHUFFLE) return;
  field.value = last;
  field.form?.querySelector('button')?.click();
}

function onSubmit(event: SubmitEvent): void {
  const form = event.target instanceof HTMLFormElement ? event.target : undefined;
  const [field, refused, waiting] = ['palavra', 'recusada', WAITING_FIELD].map((one) => named(one, form));
  const { name = '', value = '' } = event.submitter instanceof HTMLButtonElement ? event.submitter : {};
  const key = keyIn(name, value);
  if (!field || state === 'alive' || name === 'devia' || (state === 'plain' && !key)) {
    // Whatever ends a day or asks for a clue takes the waiting words along.
    if (waiting) waiting.value = stash();
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (key) field.value = pressKey(field.value, key, field.value === refused?.value);
  else if (name) sent.push(value === 'embaralhar' ? SHUFFLE : value);
  else if (field.value) {
    sent.push(field.value.trim());
    field.value = '';
  }
  if (sent.length === 0) return;
  field.form?.setAttribute('data-checking', '');
  setTimeout(fallBackToForm, PATIENCE_MS);
}

supplySubmitter();
pressKeysOnLift();
addEventListener('submit', onSubmit, true);
addEventListener('pagehide', stash);
addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && fallBackToForm(), true);

// On a desktop, typing works without first clicking the field.
addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
  const field = named('palavra');
  if (!field || target === field || ctrlKey || metaKey || altKey) return;
  if (/^([\p{L}12]|Backspace|Dead)$/u.test(key)) {
    field.focus();
    if (field.value !== named('recusada')?.value)
      field.setSelectionRange(field.value.length, field.value.length);
  } else if (key === 'Enter' && target === document.body) field.form?.querySelector('button')?.click();
});

// After a tap or a click, Enter should send the word and not press the same key again.
addEventListener(
  'click',
  ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('.soletra button')?.blur();
  },
  true,
);

function keepFromReact(event: Event): void {
  const isKept = state === 'waiting' || TOUCH_EVENTS.includes(event.type);
  if (isKept && event.target instanceof Element && event.target.closest('.board')) event.stopPropagation();
}
for (const type of `${TOUCH_EVENTS} ${HURRYING_EVENTS}`.split(' '))
  addEventListener(type, keepFromReact, { capture: true, passive: true });

window.soletraEarly = {
  handOver() {
    state = 'alive';
    named('palavra')?.form?.removeAttribute('data-checking');
    return sent.splice(0);
  },
};
