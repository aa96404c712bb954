// Soletra's first and return visits on three networks. Give a number for the visits to each: npm run bench:taps -- 15

import { cpus } from 'node:os';
import { z } from 'zod';
import { ensureChromium } from '../../programs/chromium.mjs';
import { thisMachine } from '../../programs/chromium-machine.mjs';
import { type FirstTaps, measureFirstTaps, SCENES } from './first-taps';
import { launchPhone } from './phone';
import { median, newPlayer, serve } from './subjects';
import { printRow } from './table';

const visits = z.coerce.number().int().min(1).max(99).default(3).parse(process.argv[2]);

const worst = (values: number[]): number => Math.max(...values);

const COLUMNS: [heading: string, name: keyof FirstTaps, sum: typeof median][] = [
  ['board with the score, ms', 'boardMs', median],
  ['letters lost, worst', 'lettersLost', worst],
  ['slowest letter, ms', 'letterMs', median],
  ['slowest letter, worst', 'letterMs', worst],
  ['first Enviar, ms', 'firstScoreMs', median],
  ['first Enviar, worst', 'firstScoreMs', worst],
  ['first paint to first score, ms', 'paintToScoreMs', median],
  ['second Enviar, ms', 'secondScoreMs', median],
];

const browser = await launchPhone(await ensureChromium(await thisMachine()));
const site = await serve({});
const results = SCENES.map((scene) => ({ scene, felt: [] as FirstTaps[] }));
try {
  // The server's first page is slow, and is no part of any visit.
  await newPlayer(site).open('/soletra');
  // Scenes take turns, so that a slow minute falls on all alike.
  for (let visit = 0; visit < visits; visit++)
    for (const { scene, felt } of results) felt.push(await measureFirstTaps(browser, site, scene));
} finally {
  await browser.close();
  await site.stop('SIGKILL');
}

console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, median of ${visits}\n`);
console.log(
  `| visit | ${COLUMNS.map(([heading]) => heading).join(' | ')} |\n|${'---|'.repeat(COLUMNS.length + 1)}`,
);
for (const { scene, felt } of results)
  printRow({
    measure: `${scene.latencyMs} ms, ${scene.name}`,
    values: COLUMNS.map(([, name, sum]) => sum(felt.map((one) => one[name]))),
  });
