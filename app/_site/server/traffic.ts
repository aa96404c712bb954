// Pages and route handlers each get their own copy of this module, so the time is kept on `globalThis`.
const shared: typeof globalThis & { varandaPlayedAt?: number } = globalThis;

export function notePlay(): void {
  shared.varandaPlayedAt = performance.now();
}

/** The time since a request to this instance last used the store. */
export const msSincePlay = (): number => performance.now() - (shared.varandaPlayedAt ?? -Infinity);
