/** `values` has the baseline's first, then each game's. NaN is a subject that the row is not about. */
export type Row = { measure: string; values: number[]; digits?: number; target: Target };

export type Target = { text: string; isMet(value: number, baseline: number): boolean; isRatio?: boolean };

export const atMost = (limit: number): Target => ({ text: `≤ ${limit}`, isMet: (value) => value <= limit });
export const under = (limit: number): Target => ({ text: `< ${limit}`, isMet: (value) => value < limit });
export const exactly = (wanted: number): Target => ({
  text: String(wanted),
  isMet: (value) => value === wanted,
});
export const atMostTimes = (factor: number): Target => ({
  text: `≤ ${factor}×`,
  isRatio: true,
  isMet: (value, base) => value <= factor * base,
});
export const atLeastTimes = (factor: number): Target => ({
  text: `≥ ${factor}×`,
  isRatio: true,
  isMet: (value, base) => value >= factor * base,
});
export const atMostMore = (margin: number): Target => ({
  text: `≤ +${margin}`,
  isMet: (value, base) => value <= base + margin,
});
export const atMostLess = (margin: number): Target => ({
  text: `≥ −${margin}`,
  isMet: (value, base) => value >= base - margin,
});

/** Prints a Markdown row, and says whether every game met the target. */
export function printRow({
  measure,
  values: [baseline = Number.NaN, ...games],
  digits = 0,
  target,
}: Row): boolean {
  const cells = games.map((value) => {
    if (Number.isNaN(value)) return '';
    const ratio = target.isRatio ? ` (${(value / baseline).toFixed(2)}×)` : '';
    return `${value.toFixed(digits)}${ratio}${target.isMet(value, baseline) ? '' : ' **missed**'}`;
  });
  console.log(
    `| ${[measure, target.text, Number.isNaN(baseline) ? '' : baseline.toFixed(digits), ...cells].join(' | ')} |`,
  );
  return games.every((value) => Number.isNaN(value) || target.isMet(value, baseline));
}
