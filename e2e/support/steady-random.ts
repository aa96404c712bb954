import { vi } from 'vitest';

/** The same draws on every run, so that no two players share a place in the crowd by bad luck. */
export function steadyRandom() {
  let drawn = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (++drawn * Math.SQRT2) % 1);
}
