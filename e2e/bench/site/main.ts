// The site beside a bare Next page, in one run. Name parts to run only those: npm run bench -- phone load
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { QUIET_NETWORK } from '@/e2e/support/chromium-flags';
import type { Site } from '@/e2e/support/site';
import { ensureChromium } from '../../programs/chromium.mjs';
import { thisMachine } from '../../programs/chromium-machine.mjs';
import { CATEGORIES, lighthouse } from './lighthouse';
import { lateHtmlBytes, movesPerSecond, pagesPerSecond, residentBytes } from './load';
import { measurePlay, measureVisit } from './phone';
import { scaleRatios } from './scale';
import { buildBaseline, GAMES, median, type Subject, serve } from './subjects';
import {
  atLeastTimes,
  atMost,
  atMostLess,
  atMostMore,
  atMostTimes,
  exactly,
  printRow,
  type Row,
  under,
} from './table';

const KB = 1000;
const LOAD_SECONDS = 1;
/** The compiler takes a few thousand requests to reach a steady speed. */
const WARM_UP_SECONDS = 20;

const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
const executablePath = await ensureChromium(await thisMachine());
const subjects = [await buildBaseline(join(folder, 'baseline')), ...GAMES];
const served = await Promise.all(subjects.map(async (subject) => ({ subject, site: await serve(subject) })));
for (const { subject, site } of served) await movesPerSecond(subject, site, 1);

/** Subjects take turns, so that a slow minute falls on all alike. Gives each one's results. */
async function inTurns<Value>(
  rounds: number,
  measure: (subject: Subject, site: Site) => Promise<Value>,
): Promise<Value[][]> {
  const results: Value[][] = served.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, { subject, site }] of served.entries()) results[at]?.push(await measure(subject, site));
  }
  return results;
}

const medians = <Value>(results: Value[][], pick: (value: Value) => number): number[] =>
  results.map((all) => median(all.map(pick)));

async function phone(): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath, args: QUIET_NETWORK });
  const visits = await inTurns(15, ({ path }, { url }) => measureVisit(browser, url + path));
  const plays = await inTurns(3, (subject, { url }) => measurePlay(browser, url + subject.path, subject));
  await browser.close();
  return [
    {
      measure: 'cold phone: ms until a move',
      values: medians(visits, (one) => one.playableMs),
      target: atMostTimes(1.25),
    },
    {
      measure: 'JavaScript, kB',
      values: medians(visits, (one) => one.scriptBytes / KB),
      digits: 1,
      target: atMostMore(15),
    },
    {
      measure: 'HTML late in a game, kB',
      values: medians(await inTurns(1, lateHtmlBytes), (bytes) => bytes / KB),
      digits: 1,
      target: atMost(14),
    },
    {
      measure: 'whole first visit, kB',
      values: medians(visits, (one) => one.totalBytes / KB),
      target: atMost(200),
    },
    {
      measure: 'requests to other hosts',
      values: medians(visits, (one) => one.foreignRequests),
      target: exactly(0),
    },
    { measure: 'slowest tap to paint, ms', values: medians(plays, (one) => one.tapMs), target: under(100) },
    {
      measure: 'layout shift',
      values: medians(plays, (one) => one.layoutShift),
      digits: 3,
      target: under(0.01),
    },
  ];
}

async function load(): Promise<Row[]> {
  await inTurns(1, (subject, site) => movesPerSecond(subject, site, WARM_UP_SECONDS));
  const runs = await inTurns(21, async (subject, site) => ({
    pages: await pagesPerSecond(subject, site, LOAD_SECONDS),
    moves: await movesPerSecond(subject, site, LOAD_SECONDS),
    memory: residentBytes(site),
  }));
  return [
    { measure: 'pages a second', values: medians(runs, (run) => run.pages), target: atLeastTimes(0.75) },
    { measure: 'moves a second', values: medians(runs, (run) => run.moves), target: atLeastTimes(0.75) },
    {
      measure: 'server memory, MB',
      values: medians(runs, (run) => run.memory / KB / KB),
      target: atMostTimes(1.3),
    },
  ];
}

async function scale(): Promise<Row[]> {
  const ratios = await scaleRatios(GAMES, folder);
  const row = (measure: string, kind: 'players' | 'history'): Row => ({
    measure,
    values: [Number.NaN, ...ratios.map((ratio) => ratio[kind])],
    digits: 2,
    target: atMost(1.2),
  });
  return [row('a move: 100,000 players ÷ 10,000', 'players'), row('a move: 1,000 days ÷ 100', 'history')];
}

async function audit(): Promise<Row[]> {
  const scores = await inTurns(3, ({ path }, { url }) =>
    lighthouse(url + path, executablePath, QUIET_NETWORK),
  );
  return CATEGORIES.map((category) => ({
    measure: `Lighthouse ${category}`,
    values: medians(scores, (one) => one[category]),
    target: category === 'performance' ? atMostLess(3) : exactly(100),
  }));
}

const asked = process.argv.slice(2);
console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log(
  `| measure | target | ${subjects.map(({ name }) => name).join(' | ')} |\n|${'---|'.repeat(subjects.length + 2)}`,
);
try {
  for (const [name, part] of Object.entries({ phone, load, scale, lighthouse: audit })) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    if ((await part()).map(printRow).includes(false)) process.exitCode = 1;
  }
} finally {
  for (const { site } of served) await site.stop('SIGKILL');
  rmSync(folder, { recursive: true });
}
