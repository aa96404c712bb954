/** The best first. Equal scores share a place. */
export const placed = <Row>(rows: Row[], scoreOf: (row: Row) => number): (Row & { place: number })[] =>
  rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => scoreOf(other) > scoreOf(row)).length }))
    .sort((a, b) => a.place - b.place);
