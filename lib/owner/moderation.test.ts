import { expect, test } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { randomToken } from '../bytes';
import { commandTurma, createTurma, takeDownTurma } from '../player/turmas';
import { removing, saving, updatePuzzle } from '../records/puzzle';
import { addReport, listReports } from '../records/puzzle-reports';
import { takeDownTable } from '../records/takedown';
import { findTarget, keepPuzzle, reportsPage, takeDown } from './moderation';

const DAY = '2026-12-25';

async function reportedPuzzle(store, number: number) {
  const id = `desafio-${String(number).padStart(16, '0')}`;
  const puzzle = { title: `Prova ${number}`, letters: 'ndesaxr', words: ['nada'], clues: [] };
  const write = saving({ ...puzzle, author: null, isFromBank: false, playedOn: DAY });
  await updatePuzzle(store, id, () => ({ outcome: null, write }));
  await addReport(store, id, ['a player'], DAY);
  return id;
}

async function newTurma(store) {
  const player = { store, cookie: randomToken() };
  return { player, code: (await createTurma(player, randomToken(), { title: 'Feia', name: 'Ana' })).state };
}

test('the pages hold every report once, and an expired puzzle takes no place', async () => {
  const store = memoryStore();
  const ids = [];
  for (let number = 23; number > 0; number--) ids.unshift(await reportedPuzzle(store, number));
  store.keys.delete(`puzzle:${ids.shift()}`);
  const [first, second] = [await reportsPage(store, 1), await reportsPage(store, 2)];
  expect(first).toMatchObject({ total: 22, pages: 2, reports: { length: 20 } });
  expect([...first.reports, ...second.reports].map(({ id }) => id)).toEqual(ids);
  expect(await reportsPage(store, 99)).toEqual(second);
  for (const asked of [Number.NaN, -1, 1.5]) expect(await reportsPage(store, asked)).toEqual(first);
});

test('a puzzle opened by its whole link can be kept, or taken down', async () => {
  const store = memoryStore();
  const link = ` https://example.org/soletra/${await reportedPuzzle(store, 1)}?ver=palavras`;
  expect(await findTarget(store, link)).toMatchObject({ title: 'Prova 1', isReported: true });
  expect(await keepPuzzle(store, link)).toBe(true);
  expect(await listReports(store)).toEqual([]);
  expect(await findTarget(store, link)).toMatchObject({ texts: ['nada'], isReported: false });
  await takeDown(store, link);
  expect(await findTarget(store, link)).toBe('taken-down');
});

test('a puzzle that its author deleted is said to be neither taken down nor kept', async () => {
  const store = memoryStore();
  const id = await reportedPuzzle(store, 1);
  await updatePuzzle(store, id, () => ({ outcome: null, write: removing(id, 'deleted') }));
  await takeDown(store, id);
  expect(await keepPuzzle(store, id)).toBe(false);
  expect(await findTarget(store, id)).toBe('deleted');
});

test('a turma is said to be taken down only if the owner closed it', async () => {
  const store = memoryStore();
  const [left, removed] = [await newTurma(store), await newTurma(store)];
  await commandTurma(left.player, left.code, { type: 'leave' });
  // As when the last member leaves between the owner's look and the removal.
  await takeDownTurma(store, left.code);
  await takeDown(store, `/turma/${removed.code}`);
  expect(await findTarget(store, left.code)).toBe('closed');
  expect(await findTarget(store, removed.code)).toBe('taken-down');
});

test('a table that has expired is not said to be taken down', async () => {
  const store = memoryStore();
  await takeDownTable(store, 'ABCDE12345');
  expect(await findTarget(store, '/mesa/ABCDE12345')).toBe('missing');
});
