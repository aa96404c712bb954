// A daily game that exists only here is added to the two lists, and the real pages must show it.
import { parse } from 'node-html-parser';
import { createElement } from 'react';
import { renderToReadableStream } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { memoryStore } from '@/e2e/support/memory-store';
import { randomToken } from '@/lib/bytes';
import { FEATURES } from '@/lib/features';
import { playDaily } from '@/lib/games/play';
import { runsOf } from '@/lib/games/streak';
import { playerField } from '@/lib/player/feature';
import { recordFormat } from '@/lib/store/record';
import { createTurma } from '@/lib/turma/commands';
import { GAME_FACES } from './_faces';
import Home from './page';
import Panel from './painel/page';
import Turma from './turma/[codigo]/page';

const store = memoryStore();
const player = { store, features: FEATURES, cookie: randomToken() };

vi.mock('server-only', () => ({}));
vi.mock('next/headers', () => ({
  headers: async () => new Headers({ host: 'localhost' }),
  cookies: async () => ({ get: (name) => (name === 'varanda' ? { value: player.cookie } : undefined) }),
}));
vi.mock('@/lib/store/open', () => ({
  configuredStore: async () => store,
  missingSettings: () => [],
  storeKind: () => 'embedded',
}));
vi.mock('@/app/_site/server/owner', async (original) => ({
  ...(await original()),
  isOwner: async () => true,
}));

const ROLLS = playerField('dado', {
  record: recordFormat({ kind: 'rolls', schema: z.record(z.string(), z.int()) }),
  merge: (kept, joining) => ({ ...joining, ...kept }),
});

const dice = {
  id: 'dado',
  record: recordFormat({ kind: 'roll', schema: z.int() }),
  fieldsOn: () => [ROLLS.name],
  resultOn: (fields, day) => ROLLS.in(fields)?.[day],
  score: (pips) => pips,
  streak: { fields: () => [ROLLS.name], runs: (fields) => runsOf(Object.keys(ROLLS.in(fields) ?? {})) },
};

FEATURES.push({ id: 'dado', isGame: true, fields: [ROLLS], daily: dice });
GAME_FACES.push({
  id: 'dado',
  title: 'Dado',
  description: 'Um lance por dia.',
  accent: 'wine',
  sheet: 'base',
  home: { fields: () => [] },
  HomeCard: ({ streak }) => createElement('a', { href: '/dado' }, `Dado: ${streak} dias seguidos`),
  results: [],
  poster: { occasion: 'Um lance', figure: 'Quanto sai?', picture: { letters: 'dadinho' } },
  daily: { game: dice, name: 'Dado', path: () => '/dado', resultText: (pips) => `tirou ${pips}` },
});

function roll(day: string, pips: number) {
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(`${day}T15:00:00Z`));
  return playDaily(player, dice, [ROLLS.name], (fields) => ({
    outcome: null,
    changes: ROLLS.set({ ...ROLLS.in(fields), [day]: pips }),
    results: [{ day, before: undefined, after: pips }],
  }));
}

async function textOf(page, params = {}) {
  const stream = await renderToReadableStream(await page({ params, searchParams: {} }));
  await stream.allReady;
  return parse(await new Response(stream).text()).textContent;
}

test("a new daily game shows in streaks, on the front page, in a turma and in the owner's counts", async () => {
  await roll('2026-12-24', 2);
  const turma = await createTurma(player, randomToken(), { title: 'Família', name: 'Ana' });
  await roll('2026-12-25', 5);

  expect(await textOf(Home)).toContain('Dado: 2 dias seguidos');
  expect(await textOf(Turma, { codigo: turma.state })).toMatch(/Ana.*tirou 5/);
  expect(await textOf(Panel)).toMatch(/DadoHoje: 1\sjogador · ontem: 1/);
});
