const LULL_MS = 1000;
const LONGEST_WAIT_MS = 5000;

/** For chores that no tap should wait behind: resolves once the player's hands rest or the page is hidden, and soon in any case. */
export function lull(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, LULL_MS);
    function postpone(): void {
      clearTimeout(timer);
      timer = setTimeout(resolve, LULL_MS);
    }
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, postpone, { capture: true });
      setTimeout(() => removeEventListener(type, postpone, { capture: true }), LONGEST_WAIT_MS - LULL_MS);
    }
    // A phone may stop the timers of a hidden page.
    addEventListener('visibilitychange', () => resolve(), { once: true });
  });
}
