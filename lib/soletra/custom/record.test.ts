import { expect, test, vi } from 'vitest';
import { playSoletra } from '@/e2e/support/commands';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { randomToken } from '../../bytes';
import { readPlayer } from '../../player/player';
import { openEmbeddedStore } from '../../store/embedded';
import { CUSTOM_PUZZLES, progressField } from '../fields';
import { createPuzzle } from './authoring';
import { customSource, markPlayed } from './record';

const store = await openEmbeddedStore(temporaryDataDir());
const puzzle = { letters: 'ndesaxr', words: ['nada', 'serena'] };
const author = { store, features: FEATURES, cookie: randomToken() };
const create = (nonce: string, words = puzzle.words) =>
  createPuzzle(author, nonce, { title: 'Título', ...puzzle, words, clues: [] }, '2026-12-25');

test('a double tap makes one puzzle, and other words make another', async () => {
  const [first, again, other] = await Promise.all([create('same'), create('same'), create('same', ['nada'])]);
  expect([again === first, other === first]).toEqual([true, false]);
  expect(await customSource(store, first)).toMatchObject({ id: first, day: null, title: 'Título', puzzle });
});

test('play renews a puzzle for over 400 days, once a day', async () => {
  const id = await create('renewed');
  const writes = vi.spyOn(store, 'compareAndSet');
  for (const day of ['2026-12-25', '2027-06-01', '2027-06-01']) await markPlayed(store, id, day);
  expect(writes.mock.calls.map(([, , { ttlSeconds }]) => ttlSeconds)).toEqual([401 * 86_400]);
  writes.mockRestore();
});

test('a player keeps their latest custom puzzles only, and no streak from them', async () => {
  const player = { store, features: FEATURES, cookie: randomToken() };
  for (let made = 0; made <= CUSTOM_PUZZLES.limit; made++) {
    await playSoletra(
      player,
      { id: `p${made}`, day: null, title: '', puzzle },
      { type: 'guess', typed: 'nada', today: '2026-12-25' },
    );
  }
  const names = Object.keys(await readPlayer(player, 'all'));
  expect(names).toHaveLength(CUSTOM_PUZZLES.limit + 2);
  expect(names).not.toContain(progressField('p0').name);
});
