const LULL_MS = 1000;
const LONGEST_WAIT_MS = 5000;

/**
 * Resolves after a second with no tap or key, when the page is hidden, or after five seconds at most. Background
 * work waits for it, so that it delays no tap.
 */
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
