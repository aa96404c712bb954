const LENGTH = 8;

/** A row of emoji squares, filled to `share`. Only nothing leaves it empty, and only everything fills it. */
export function scoreBar(square: string, share: number): string {
  const between = Math.min(LENGTH - 1, Math.max(1, Math.round(LENGTH * share)));
  const filled = share >= 1 ? LENGTH : share > 0 ? between : 0;
  return square.repeat(filled) + '⬜'.repeat(LENGTH - filled);
}
