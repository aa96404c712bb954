// Runs before the board is parsed. It starts the controller, and draws what changes until React arrives.
// It runs before Next's polyfills, so nothing that it imports may use `Array.at` or `Object.hasOwn`.
import type { ReactNode } from 'react';
import { supplySubmitter } from '@/app/_site/browser/submitter';
import { startBoard } from './page-board';
import { ClueButton, ClueInHand, NewDay, NoticeText, ScorePanel } from './parts';
import { type BoardPage, type BoardState, initialState } from './state';

const script = document.currentScript;
const page: BoardPage = JSON.parse(script?.dataset.page ?? '');
// The service worker marks the pages that it keeps.
const marks = document.querySelector<HTMLElement>('[data-puzzle]')?.dataset ?? {};
const isCopy = 'copy' in marks;

supplySubmitter();
const board = startBoard(page, isCopy);
window.soletraEarly = board;

/** By the name of their `<Early>`: what each part is drawn from, and how. */
const PARTS: Record<string, [(state: BoardState) => unknown, (state: BoardState) => ReactNode]> = {
  day: [({ isOutdated }) => isOutdated, (state) => <NewDay state={state} />],
  score: [
    ({ words, unsaved, failure }) => [words, unsaved, failure],
    (state) => <ScorePanel page={page} state={state} />,
  ],
  clue: [({ words, notes }) => [words, notes.clues], (state) => <ClueInHand page={page} state={state} />],
  ask: [
    ({ words, notes, request }) => [words, notes.clues, notes.cluesTaken, request],
    (state) => <ClueButton page={page} state={state} />,
  ],
  notice: [
    ({ turn, notice, words }) => [turn, !notice && words.found.length],
    (state) => <NoticeText page={page} state={state} />,
  ],
};

const drawnFrom = new Map<string, BoardState>();
const served = initialState(page);

function draw(): void {
  if (board.isDrawn) return;
  const state = board.state();
  for (const [name, [inputs, part]] of Object.entries(PARTS)) {
    const holder = document.querySelector(`[data-early=${name}]`);
    const isSame = JSON.stringify(inputs(state)) === JSON.stringify(inputs(drawnFrom.get(name) ?? served));
    // Without a next sibling, the parser may still be filling it.
    if (isSame || !holder?.nextSibling || board.drawers[name] === 'react') continue;
    board.drawers[name] = 'script';
    const drawn: unknown = part(state);
    holder.replaceChildren(drawn instanceof Node ? drawn : '');
    drawnFrom.set(name, state);
  }
}

/** A touch screen sends its click a few frames after the finger lifts. */
const CLICK_MS = 100;

// React waits for a press to end, because the browser sends no click to an element that was replaced under it.
addEventListener(
  'pointerdown',
  ({ target }) => {
    if (board.isDrawn || !(target instanceof Element && target.closest('[data-early]'))) return;
    board.press = new Promise((ended) => {
      for (const type of ['pointerup', 'pointercancel'])
        addEventListener(type, () => setTimeout(ended, CLICK_MS), { capture: true, once: true });
    });
  },
  true,
);

// An observer runs before the browser paints, so a copy never shows its own empty score.
const parsing = new MutationObserver(draw);
parsing.observe(document, { childList: true, subtree: true });
addEventListener('DOMContentLoaded', () => {
  parsing.disconnect();
  draw();
});

board.subscribe(() => {
  draw();
  // Without React, only a reload can show the answers. A copy would be served again, so it waits for React.
  const { refreshes, words } = board.state();
  if (!board.isDrawn && !isCopy && refreshes > 0 && words.ended) location.reload();
});
