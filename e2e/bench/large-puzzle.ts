// Whether a custom puzzle's page and a refused word cost time in proportion to its size, with all but one word found.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FormClient, FormPage } from '@/e2e/support/form-client';
import { randomToken } from '@/lib/bytes';
import { FEATURES } from '@/lib/features';
import { updatePlayer } from '@/lib/player/player';
import { createPuzzle } from '@/lib/soletra/custom/authoring';
import { progressField } from '@/lib/soletra/fields';
import { start } from '@/lib/soletra/rules/game';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailySource, type Source } from '@/lib/soletra/words/source';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { DAY, median, newPlayer, serve } from './site/subjects';

const SIZES = [250, 500, 1000, 2000];
const LETTERS = 'zabcdef';
const [WARM_UP, ROUNDS] = [10, 25];

const madeUp = (nth: number): string =>
  `z${[...nth.toString(6).padStart(5, '0')].map((digit) => LETTERS[Number(digit) + 1]).join('')}`;

type Case = { name: string; client: FormClient; board: FormPage; pages: number[]; words: number[] };

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function main(dataDir: string): Promise<void> {
  const store = await openEmbeddedStore(dataDir);
  const puzzles: Pick<Source, 'id' | 'puzzle'>[] = [dailySource(DAY)];
  for (const length of SIZES) {
    const puzzle = { letters: LETTERS, words: Array.from({ length }, (_, nth) => madeUp(nth)) };
    const written = { ...puzzle, title: 'Grande', clues: [] };
    puzzles.push({
      id: await createPuzzle({ store, features: FEATURES, cookie: randomToken() }, '', written, DAY),
      puzzle,
    });
  }
  const site = await serve({}, dataDir);
  try {
    const cases: Case[] = [];
    for (const { id, puzzle } of puzzles) {
      const [cookie, texts] = [randomToken(), answersOf(puzzle).map(({ text }) => text)];
      const changes = progressField(id).set({
        ...start(puzzle).progress,
        found: texts.slice(1),
        firstWordOn: DAY,
      });
      await updatePlayer({ store, features: FEATURES, cookie }, [], () => ({ outcome: null, changes }));
      const client = Object.assign(newPlayer(site), { cookie: `varanda=${cookie}` });
      const board = await client.open(`/soletra/${id}`);
      if (!board.text.includes(`${texts.length - 1}/${texts.length}`)) throw new Error(`${id} did not open.`);
      cases.push({
        name: `${texts.length} words${id === DAY ? ', daily' : ''}`,
        client,
        board,
        pages: [],
        words: [],
      });
    }
    // The cases take turns, so that a slow moment falls on all alike.
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const { client, board, pages, words } of cases) {
        pages.push(await timed(() => client.open(board.path)));
        words.push(await timed(() => client.press(board, 'Enviar', { palavra: 'zzzz' })));
      }
    }
    const ms = (times: number[]): number => Number(median(times.slice(WARM_UP)).toFixed(1));
    console.table(
      cases.map(({ name, pages, words }) => ({
        name,
        'page (ms)': ms(pages),
        'refused word and its page (ms)': ms(words),
      })),
    );
  } finally {
    await site.stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
