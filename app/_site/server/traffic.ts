// Pages and route handlers each get a copy of this module, so the time is kept where all can see it.
const shared: typeof globalThis & { varandaPlayedAt?: number } = globalThis;

export function notePlay(): void {
  shared.varandaPlayedAt = performance.now();
}

/** How long ago a request to this instance last turned to the store. */
export const msSincePlay = (): number => performance.now() - (shared.varandaPlayedAt ?? -Infinity);
