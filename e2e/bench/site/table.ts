/** `values` has the bare page's first, then each subject's. NaN is a subject that the row is not about. */
export type Row = { measure: string; values: number[]; digits?: number; withRatio?: boolean };

/** Prints a Markdown row. `withRatio` adds how many times the bare page's figure each one is. */
export function printRow({ measure, values, digits = 0, withRatio }: Row): void {
  const [bare = Number.NaN] = values;
  const cells = values.map((value, at) => {
    if (Number.isNaN(value)) return '';
    if (value === Number.POSITIVE_INFINITY) return 'never';
    return value.toFixed(digits) + (withRatio && at > 0 ? ` (${(value / bare).toFixed(2)}×)` : '');
  });
  console.log(`| ${[measure, ...cells].join(' | ')} |`);
}
