import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';

/** Fetched when first used: it is too heavy for what `npm start` installs. */
const LIGHTHOUSE = 'lighthouse@12.8.2';

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;

export type Scores = Record<(typeof CATEGORIES)[number], number>;

const score = z.object({ score: z.number() }).transform((category) => Math.round(100 * category.score));
const report = z.object({ categories: z.record(z.enum(CATEGORIES), score) });

export async function lighthouse(address: string, chromium: string, flags: string[]): Promise<Scores> {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const chromeFlags = ['--headless', ...flags, ...asRoot].join(' ');
  const { stdout } = await promisify(execFile)(
    'npx',
    [
      '--yes',
      LIGHTHOUSE,
      address,
      '--quiet',
      '--output=json',
      '--no-enable-error-reporting',
      `--chrome-flags=${chromeFlags}`,
    ],
    { env: { ...process.env, CHROME_PATH: chromium }, maxBuffer: 2 ** 26 },
  );
  return report.parse(JSON.parse(stdout)).categories;
}
