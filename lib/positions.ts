/** Sorts rows by score, best first, and numbers them. Equal scores share a position. */
export const withPositions = <Row>(
  rows: Row[],
  scoreOf: (row: Row) => number,
): (Row & { position: number })[] =>
  rows
    .map((row) => ({ ...row, position: 1 + rows.filter((other) => scoreOf(other) > scoreOf(row)).length }))
    .sort((a, b) => a.position - b.position);
