/** Sorts rows by score, best first, and numbers them. Equal scores rank by the lower penalty, or else share a position. */
export const withPositions = <Row>(
  rows: Row[],
  scoreOf: (row: Row) => number,
  penaltyOf: (row: Row) => number = () => 0,
): (Row & { position: number })[] =>
  rows
    .map((row) => ({
      ...row,
      position:
        1 +
        rows.filter((other) => (scoreOf(other) - scoreOf(row) || penaltyOf(row) - penaltyOf(other)) > 0)
          .length,
    }))
    .sort((a, b) => a.position - b.position);
