import { expect, test } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { FEATURES } from '@/lib/features';
import { randomToken } from '../bytes';
import { takeDownTable } from '../cards/table/record';
import { removing, saving, updatePuzzle } from '../soletra/custom/record';
import { addReport, listReports } from '../soletra/custom/reports';
import { commandTurma, createTurma } from '../turma/commands';
import { takeDownTurma } from '../turma/feature';
import { dismissReportsOf, findTarget, reportsPage, takeDown } from './moderation';

const DAY = '2026-12-25';

async function reportedPuzzle(store, number: number) {
  const id = `desafio-${String(number).padStart(16, '0')}`;
  const puzzle = { title: `Prova ${number}`, letters: 'ndesaxr', words: ['nada'], clues: [] };
  const write = saving({ ...puzzle, author: null, goal: null, lastDay: null, playedOn: DAY });
  await updatePuzzle(store, id, () => ({ outcome: null, write }));
  await addReport(store, id, ['a player'], DAY);
  return id;
}

async function newTurma(store) {
  const player = { store, features: FEATURES, cookie: randomToken() };
  return { player, code: (await createTurma(player, randomToken(), { title: 'Feia', name: 'Ana' })).state };
}

test('the pages hold every report once, and an expired puzzle takes no place', async () => {
  const store = memoryStore();
  const ids = [];
  for (let number = 23; number > 0; number--) ids.unshift(await reportedPuzzle(store, number));
  store.keys.delete(`puzzle:${ids.shift()}`);
  const [first, second] = [
    await reportsPage({ store, features: FEATURES }, 1),
    await reportsPage({ store, features: FEATURES }, 2),
  ];
  expect(first).toMatchObject({ total: 22, pages: 2, reports: { length: 20 } });
  expect([...first.reports, ...second.reports].map(({ id }) => id)).toEqual(ids);
  expect(await reportsPage({ store, features: FEATURES }, 99)).toEqual(second);
  for (const asked of [Number.NaN, -1, 1.5])
    expect(await reportsPage({ store, features: FEATURES }, asked)).toEqual(first);
});

test('a puzzle opened by its whole link can be kept, or taken down', async () => {
  const store = memoryStore();
  const link = ` https://example.org/soletra/${await reportedPuzzle(store, 1)}?ver=palavras`;
  expect(await findTarget({ store, features: FEATURES }, link)).toMatchObject({
    title: 'Prova 1',
    isReported: true,
  });
  expect(await dismissReportsOf({ store, features: FEATURES }, link)).toBe(true);
  expect(await listReports(store)).toEqual([]);
  expect(await findTarget({ store, features: FEATURES }, link)).toMatchObject({
    texts: ['nada'],
    isReported: false,
  });
  await takeDown({ store, features: FEATURES }, link);
  expect(await findTarget({ store, features: FEATURES }, link)).toBe('taken-down');
});

test('a puzzle that its author deleted is said to be neither taken down nor kept', async () => {
  const store = memoryStore();
  const id = await reportedPuzzle(store, 1);
  await updatePuzzle(store, id, () => ({ outcome: null, write: removing(id, 'deleted') }));
  await takeDown({ store, features: FEATURES }, id);
  expect(await dismissReportsOf({ store, features: FEATURES }, id)).toBe(false);
  expect(await findTarget({ store, features: FEATURES }, id)).toBe('deleted');
});

test('a turma is said to be taken down only if the owner closed it', async () => {
  const store = memoryStore();
  const [left, removed] = [await newTurma(store), await newTurma(store)];
  await commandTurma(left.player, left.code, { type: 'leave' });
  // As when the last member leaves between the owner's look and the removal.
  await takeDownTurma({ store, features: FEATURES }, left.code);
  await takeDown({ store, features: FEATURES }, `/turma/${removed.code}`);
  expect(await findTarget({ store, features: FEATURES }, left.code)).toBe('closed');
  expect(await findTarget({ store, features: FEATURES }, removed.code)).toBe('taken-down');
});

test('a table that has expired is not said to be taken down', async () => {
  const store = memoryStore();
  await takeDownTable(store, 'ABCDE12345');
  expect(await findTarget({ store, features: FEATURES }, '/mesa/ABCDE12345')).toBe('missing');
});
