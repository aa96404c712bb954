const MINUTE_MS = 60_000;

/** Polling uses the store's quota, which every game shares, so it slows down and then stops when a table is idle. */
export function paceAfter(idleMs: number): 'lively' | 'slow' | 'stopped' {
  if (idleMs < 2 * MINUTE_MS) return 'lively';
  return idleMs < 10 * MINUTE_MS ? 'slow' : 'stopped';
}

export const POLL_MS = { lively: 1500, slow: 10_000 };

/** Without script each refresh is a whole page, so it comes less often. */
export const REFRESH_SECONDS = { lively: 4, slow: 15 };
