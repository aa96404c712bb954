// Connects the controller to a real page: every tap and key, the word field, and the address.
import { withQuery } from '@/app/_site/text/url';
import { pageOutbox } from '../_outbox/page-outbox';
import { withAddressedFriend } from '../_puzzle/friend-score';
import { type Board, createBoard } from './controller';
import { FILE_ORDER } from './draft';
import { pressKeysOnLift } from './quick-keys';
import type { BoardPage } from './state';

/** `isDrawn` turns true when React starts drawing the state. Until then `drawers` says who took each part first. */
export type PageBoard = Board & {
  isDrawn: boolean;
  drawers: Record<string, 'script' | 'react'>;
  /** The latest press on a part that the early script draws. It settles after the click. */
  press?: Promise<void>;
};

declare global {
  interface Window {
    /** The board that the early script started, until React takes it. */
    soletraEarly?: PageBoard;
  }
}

/** React has no handlers on the board. On any of these it would still stop everything to finish hydrating. */
const UNUSED_EVENTS =
  'pointerover pointerdown gotpointercapture pointerup lostpointercapture pointerout touchstart touchend mousedown mouseup keypress keyup textInput change';

const wordField = (): HTMLInputElement | null => document.querySelector('.board [name=palavra]');

const closest = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

const addressed = (name: string): string | null => new URLSearchParams(location.search).get(name);

export function startBoard(page: BoardPage, isCopy: boolean): PageBoard {
  const listening = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    run: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, run, { capture: true, signal: listening.signal });

  const controller = createBoard(page, {
    outbox: pageOutbox(),
    isCopy,
    download: async (path) => (await fetch(path, { priority: 'low' })).text(),
    canLeave: () => navigator.onLine && Boolean(navigator.serviceWorker?.controller),
    openScreen,
  });
  const { dispatch, state, draft } = controller;
  const board: PageBoard = {
    ...controller,
    isDrawn: false,
    drawers: {},
    close() {
      listening.abort();
      controller.close();
    },
  };

  function address(ver?: string, palavra?: string): string {
    const { order } = state();
    return withQuery(withAddressedFriend(page).home, {
      ver,
      palavra,
      ordem: order === FILE_ORDER ? undefined : order,
    });
  }

  function openScreen(screen: string, item?: string): void {
    location.assign(withQuery(address(screen, draft() === state().refused ? '' : draft()), { item }));
  }

  const press = (name = '', value = ''): void => dispatch({ type: 'press', name, value });

  const turn = (isListing: boolean, item?: string): void => dispatch({ type: 'turn', isListing, item });

  // A copy is drawn as a board whatever its address.
  if (addressed('ver') === 'lista' && !state().isListing) turn(true);
  if (isCopy && addressed('palavra')) dispatch({ type: 'edit', text: addressed('palavra') ?? '' });
  let wasListing = state().isListing;

  function showDraft(): void {
    const field = wordField();
    if (!field) return;
    field.classList.toggle('refused', state().refused !== '');
    if (field.value === draft()) return;
    field.value = draft();
    // Selecting an unfocused field would focus it, and on a phone raise the keyboard.
    if (state().refused && document.activeElement === field) field.select();
  }

  function showAddress(): void {
    const { isListing, isOutdated, item } = state();
    const hasTurned = isListing !== wasListing;
    wasListing = isListing;
    if (hasTurned && isListing !== (addressed('ver') === 'lista')) {
      // Only React and the server can draw the list.
      if (!board.isDrawn) {
        const words = pageOutbox().syncWithin(1500);
        void words.then(() => board.isDrawn || openScreen(isListing ? 'lista' : '', item));
      }
      history.pushState(null, '', address(isListing ? 'lista' : undefined));
      scrollTo(0, 0);
    }
    // A reload must not bring back a word that has left the field.
    if (![null, draft()].includes(addressed('palavra')))
      history.replaceState(null, '', address(addressed('ver') ?? undefined));
    // After midnight `/soletra` is another puzzle.
    if (isOutdated && location.pathname === '/soletra')
      history.replaceState(null, '', `/soletra/${page.id}${location.search}`);
  }

  board.subscribe(() => {
    showDraft();
    showAddress();
  });

  on('submit', (event) => {
    // Until React draws it, the list is a plain form.
    if (!closest(event, board.isDrawn ? '.soletra, .list-screen' : '.soletra')) return;
    event.preventDefault();
    event.stopPropagation();
    // The browser may have filled the field without an event, as when it restores a page.
    const text = wordField()?.value ?? draft();
    if (text !== draft()) dispatch({ type: 'edit', text });
    const button = event.submitter instanceof HTMLButtonElement ? event.submitter : undefined;
    press(button?.name, button?.value);
  });

  on('click', (event) => {
    // After a tap or a click, Enter should send the word and not press the same key again.
    if (event.detail > 0) closest(event, '.soletra button')?.blur();
    // The second tap of a double tap is ignored, because another clue's button may have moved under the finger.
    if (event.detail > 1 && closest(event, '.ask, .list-screen button')) event.preventDefault();
    if (closest(event, '.board')) event.stopPropagation();
    const link = board.isDrawn && closest(event, 'a[data-item], a[data-back]');
    if (!link) return;
    event.preventDefault();
    turn('item' in link.dataset, link.dataset.item);
  });

  on('input', (event) => {
    const field = wordField();
    if (!field || event.target !== field) return;
    event.stopPropagation();
    dispatch({ type: 'edit', text: field.value });
  });

  on('focusin', ({ target }) => target === wordField() && state().refused && wordField()?.select());

  // On a desktop, typing works without first clicking the field, and closes the list.
  on('keydown', (event) => {
    const { key, target } = event;
    const field = wordField();
    if (closest(event, '.board')) event.stopPropagation();
    if (target === field || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!field) {
      if (!board.isDrawn || state().words.ended || !/^(\p{L}|Escape)$/u.test(key)) return;
      event.preventDefault();
      turn(false);
      if (key !== 'Escape') press('letra', key);
    } else if (/^([\p{L}12]|Backspace|Dead)$/u.test(key)) {
      field.focus();
      if (!state().refused) field.setSelectionRange(field.value.length, field.value.length);
    } else if (key === 'Enter' && target === document.body) press();
  });

  for (const type of UNUSED_EVENTS.split(' '))
    addEventListener(type, (event) => closest(event, '.board') && event.stopPropagation(), {
      capture: true,
      passive: true,
      signal: listening.signal,
    });

  pressKeysOnLift(listening.signal);
  on('popstate', () => turn(addressed('ver') === 'lista'));
  on('storage', () => dispatch({ type: 'storage' }));
  on('pageshow', ({ persisted }) => persisted && dispatch({ type: 'return' }));
  addEventListener('visibilitychange', () => document.hidden || dispatch({ type: 'return' }), {
    signal: listening.signal,
  });
  return board;
}
