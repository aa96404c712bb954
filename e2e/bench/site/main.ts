// The site beside a bare Next page, in one run. Name parts to run only those: npm run bench -- phone load
// Add the word quick for fewer visits and rougher figures.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { QUIET_NETWORK } from '@/e2e/support/chromium-flags';
import type { Site } from '@/e2e/support/site';
import { ensureChromium } from '../../programs/chromium.mjs';
import { thisMachine } from '../../programs/chromium-machine.mjs';
import { CATEGORIES, lighthouse } from './lighthouse';
import { lateHtmlBytes, movesPerSecond, pagesPerSecond, residentBytes, wordsPerSecond } from './load';
import { launchPhone, measurePlay, measureVisit } from './phone';
import { scaleRatios } from './scale';
import { buildBaseline, GAMES, median, PAGES, type Subject, serve } from './subjects';
import { printRow, type Row } from './table';
import { firstVisitBytes } from './wire';

const words = process.argv.slice(2);
const asked = words.filter((word) => word !== 'quick');
const ROUNDS = words.includes('quick')
  ? { visits: 3, plays: 1, loads: 3, audits: 1 }
  : { visits: 15, plays: 3, loads: 21, audits: 3 };

const KB = 1000;
const LOAD_SECONDS = 1;
/** The compiler takes a few thousand requests to reach a steady speed. */
const WARM_UP_SECONDS = words.includes('quick') ? 5 : 20;

const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
const executablePath = await ensureChromium(await thisMachine());
const subjects = [await buildBaseline(join(folder, 'baseline')), ...GAMES, ...PAGES];
const served = await Promise.all(
  subjects.map(async (subject) => {
    const site = await serve(subject);
    return { subject: { ...subject, ...(await subject.prepare?.(site)) }, site };
  }),
);

const warmUp = (subject: Subject, site: Site, seconds: number): Promise<number> =>
  (subject.button ? movesPerSecond : pagesPerSecond)(subject, site, seconds);
for (const { subject, site } of served) await warmUp(subject, site, 1);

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

const worsts: typeof medians = (results, pick) => results.map((all) => Math.max(...all.map(pick)));

async function phone(): Promise<Row[]> {
  const browser = await launchPhone(executablePath);
  const visits = await inTurns(ROUNDS.visits, (subject, { url }) => measureVisit(browser, url, subject));
  const plays = await inTurns(ROUNDS.plays, (subject, { url }) => measurePlay(browser, url, subject));
  const wire = await inTurns(1, ({ path }, { port }) => firstVisitBytes(browser, port, path));
  await browser.close();
  return [
    {
      measure: 'cold phone: ms to first paint',
      values: medians(visits, (one) => one.playableMs),
      withRatio: true,
    },
    {
      measure: 'JavaScript, kB',
      values: medians(visits, (one) => one.scriptBytes / KB),
      digits: 1,
    },
    {
      measure: 'HTML late in a game, kB',
      values: medians(await inTurns(1, lateHtmlBytes), (bytes) => bytes / KB),
      digits: 1,
    },
    {
      measure: 'whole first visit, kB',
      values: medians(wire, (bytes) => bytes / KB),
    },
    {
      measure: 'requests to other hosts, worst',
      values: worsts(visits, (one) => one.foreignRequests),
    },
    { measure: 'slowest tap to paint, ms', values: medians(plays, (one) => one.tapMs) },
    {
      measure: 'layout shift',
      values: medians(plays, (one) => one.layoutShift),
      digits: 3,
    },
  ];
}

const isSoletra = ({ path }: Subject): boolean => path === '/soletra';

async function load(): Promise<Row[]> {
  await inTurns(1, (subject, site) => warmUp(subject, site, WARM_UP_SECONDS));
  const runs = await inTurns(ROUNDS.loads, async (subject, site) => ({
    pages: await pagesPerSecond(subject, site, LOAD_SECONDS),
    moves: await movesPerSecond(subject, site, LOAD_SECONDS),
    words: isSoletra(subject) ? await wordsPerSecond(site, LOAD_SECONDS) : Number.NaN,
    memory: residentBytes(site),
  }));
  return [
    { measure: 'pages a second', values: medians(runs, (run) => run.pages), withRatio: true },
    { measure: 'moves a second', values: medians(runs, (run) => run.moves), withRatio: true },
    {
      measure: 'words a second with script, beside moves',
      values: [
        medians(runs, (run) => run.moves)[0] ?? Number.NaN,
        ...medians(runs, (run) => run.words).slice(1),
      ],
      withRatio: true,
    },
    {
      measure: 'server memory, MB',
      values: medians(runs, (run) => run.memory / KB / KB),
      withRatio: true,
    },
  ];
}

async function scale(): Promise<Row[]> {
  const ratios = await scaleRatios(GAMES, folder);
  const row = (measure: string, kind: 'players' | 'history'): Row => ({
    measure,
    values: [Number.NaN, ...ratios.map((ratio) => ratio[kind]), ...PAGES.map(() => Number.NaN)],
    digits: 2,
  });
  return [row('a move: 100,000 players ÷ 10,000', 'players'), row('a move: 1,000 days ÷ 100', 'history')];
}

async function audit(): Promise<Row[]> {
  const scores = await inTurns(ROUNDS.audits, async ({ path, name }, { url }) =>
    // Lighthouse would see only a turma's door, which is closed to search engines on purpose.
    name === 'turma of 60' ? undefined : lighthouse(url + path, executablePath, QUIET_NETWORK),
  );
  return CATEGORIES.map((category) => ({
    measure: `Lighthouse ${category}`,
    values: medians(scores, (one) => one?.[category] ?? Number.NaN),
  }));
}

console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log(
  `| measure | ${subjects.map(({ name }) => name).join(' | ')} |\n|${'---|'.repeat(subjects.length + 1)}`,
);
try {
  for (const [name, part] of Object.entries({ phone, load, scale, lighthouse: audit })) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    for (const row of await part()) printRow(row);
  }
} finally {
  for (const { site } of served) await site.stop('SIGKILL');
  rmSync(folder, { recursive: true });
}
