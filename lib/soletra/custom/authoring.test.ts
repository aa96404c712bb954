import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { playSoletra } from '@/e2e/support/commands';
import { memoryStore } from '@/e2e/support/memory-store';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { randomToken } from '../../bytes';
import { erasePlayer } from '../../player/devices';
import { mergePlayers } from '../../player/merge';
import { identify, readPlayer, viewPlayer } from '../../player/player';
import { seeClassResults } from '../../turma/class-results';
import { commandTurma, createTurma } from '../../turma/commands';
import { gradebookCsv, readGradebook } from '../../turma/gradebook';
import { readRoster } from '../../turma/record';
import { MAX_SET_PUZZLES } from '../../turma/roster';
import { seeTurma } from '../../turma/view';
import { asSetPuzzle, dailySoletra } from '../daily-game';
import { gameIn, linesOf, notesOn, soletraView } from '../progress';
import { createPuzzle, deleteOwnPuzzles, deletePuzzle, editPuzzle, reportPuzzle } from './authoring';
import { AUTHORSHIPS } from './authorship';
import { TRUSTED_MS } from './cache';
import { knownPuzzles, PLAYED_LISTED } from './lists';
import { customSource, loadPuzzle, markPlayed, readPuzzle, saving, takeDownPuzzle } from './record';
import { addReport, listReports, REPORT_LIMITS } from './reports';

const DAY = '2026-12-25';
const WRITTEN = { title: 'Título', letters: 'ndesaxr', words: ['nada', 'serena'], clues: [] };

async function scene(written = WRITTEN) {
  const store = memoryStore();
  const [author, pupil, other] = [0, 1, 2].map(() => ({ store, features: FEATURES, cookie: randomToken() }));
  const nonce = randomToken();
  const id = await createPuzzle(author, nonce, written, DAY);
  const source = () => customSource(store, id);
  return {
    store,
    author,
    pupil,
    other,
    id,
    source,
    again: () => createPuzzle(author, nonce, written, DAY),
    edit: (edit, by = author) => editPuzzle(by, id, { removed: [], added: '', clues: [], ...edit }),
    guess: async (by, typed, today = DAY) => playSoletra(by, await source(), { type: 'guess', typed, today }),
    quit: async (by) => playSoletra(by, await source(), { type: 'quit' }),
    seenBy: async (by) => soletraView(await readPlayer(by, 'all'), await source()),
  };
}

afterEach(() => vi.restoreAllMocks());

test('edits in any order, repeated or not, all count, and the form that made the puzzle undoes none', async () => {
  const edits = [
    { title: 'Outro' },
    { added: 'anexar' },
    { removed: ['serena'] },
    { clues: [['nada', 'Zero']] },
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([...edits, ...edits], { minLength: 8 }), async (order) => {
      const { id, edit, again, source } = await scene();
      for (const one of order) expect(await edit(one)).toBeNull();
      expect(await again()).toBe(id);
      expect(await source()).toMatchObject({ title: 'Outro', puzzle: { words: ['nada', 'anexar'] } });
      expect(linesOf(await source())('nada')).toBe('Zero');
    }),
    { numRuns: 15 },
  );
});

test.each([
  [{ title: 'Que merda' }, 'offensive'],
  [{ clues: [['nada', 'Porra nenhuma']] }, 'offensive'],
  [{ goal: '3' }, 'bad-goal'],
  [{ goal: '0' }, 'bad-goal'],
  [{ lastDay: '31/2/2027' }, 'bad-day'],
  [{ added: 'anexar, juntar' }, 'clue-or-word'],
  [{ added: 'merda' }, 'offensive'],
  [{ clues: [['nada', 'a'.repeat(101)]] }, 'long-clue'],
  [{ clues: [['nuvem', 'Fora da colmeia']] }, 'outside-letter'],
  [{ removed: ['nada', 'serena'] }, 'no-words'],
])('%j is refused as %s, and changes nothing', async (given, code) => {
  const { edit, store, id } = await scene();
  expect(await edit(given)).toMatchObject([{ code }]);
  expect((await readPuzzle(store, id)).stored).toMatchObject(WRITTEN);
});

test('only the author edits or deletes, from any of their devices', async () => {
  const { store, id, author, other, edit, source, again } = await scene();
  expect(await edit({ title: 'Meu' }, other)).toBe('not-author');
  await deletePuzzle(other, id);
  expect((await source()).title).toBe('Título');
  await mergePlayers(author, other);
  expect(await edit({ title: 'Meu' }, other)).toBeNull();
  await deletePuzzle(other, id);
  await markPlayed(store, id, '2027-01-01');
  expect(await loadPuzzle(store, id)).toEqual({ gone: 'deleted' });
  expect(JSON.stringify([...store.keys])).not.toMatch(/Meu|serena/);
  expect(await again()).not.toBe(id);
});

test('found words outlive an edit, and only who has seen no answers plays on', async () => {
  const { pupil, other, edit, guess, quit, seenBy } = await scene();
  for (const typed of WRITTEN.words) await guess(pupil, typed);
  await quit(other);
  expect((await seenBy(pupil)).ended).toBe(true);
  await edit({ removed: ['serena'], added: 'anexar' });
  expect(await seenBy(pupil)).toMatchObject({ ended: false, score: 10, totalWords: 3 });
  expect((await seenBy(other)).ended).toBe(true);
});

test.each(['vovó', 'vovô'])("the author's clue on %s is the one that a pupil gets", async (spelling) => {
  const clues = [[spelling, 'Da família']];
  const { pupil, source } = await scene({ ...WRITTEN, letters: 'ovaelrs', words: ['vovó', 'vovô'], clues });
  await playSoletra(pupil, await source(), { type: 'clue', index: 0, withStart: false });
  const game = gameIn(await readPlayer(pupil, 'all'), await source());
  expect(notesOn(await source(), game).clues).toMatchObject([{ line: 'Da família' }]);
});

test('erasing, or a full list, leaves a puzzle with no author unless its deletion was asked for', async () => {
  const [kept, deleted, crowded] = [await scene(), await scene(), await scene()];
  await deleteOwnPuzzles(deleted.author);
  for (const { author } of [kept, deleted]) await erasePlayer(author);
  for (let made = 0; made < AUTHORSHIPS.limit; made++)
    await createPuzzle(crowded.author, `${made}`, WRITTEN, DAY);
  for (const { source } of [kept, crowded])
    expect(await source()).toMatchObject({ author: null, title: 'Título' });
  expect(await loadPuzzle(deleted.store, deleted.id)).toEqual({ gone: 'deleted' });
});

test("another instance's edit shows within seconds, and until then play reads nothing", async () => {
  const { store, id, source } = await scene();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const first = await source();
  clock.mockReturnValue(TRUSTED_MS);
  expect(await source()).toBe(first);
  const { stored } = await readPuzzle(store, id);
  await store.compareAndSet(
    `puzzle:${id}`,
    store.keys.get(`puzzle:${id}`).version,
    saving({ ...stored, title: 'Novo' }),
  );
  const reads = vi.spyOn(store, 'read');
  await source();
  expect(reads).not.toHaveBeenCalled();
  clock.mockReturnValue(2 * TRUSTED_MS);
  expect((await source()).title).toBe('Novo');
});

test('an attempt counts what was found by the last day, on any device, and an extra that was listed since', async () => {
  const { pupil, other, edit, guess, source } = await scene({ ...WRITTEN, goal: 9, lastDay: '2026-12-27' });
  const attempt = async () => asSetPuzzle(await source()).attemptIn(await readPlayer(pupil, 'all'));
  await guess(pupil, 'nada');
  await guess(other, 'anexar', '2026-12-27');
  await guess(pupil, 'andar', '2026-12-28');
  await guess(pupil, 'serena', '2026-12-28');
  await mergePlayers(pupil, other);
  expect(await attempt()).toMatchObject({ words: 1, points: 4, goal: 2, lacking: ['serena'] });
  await edit({ added: 'anexar, andar, renda', goal: '3' });
  expect(await attempt()).toMatchObject({ words: 2, points: 10, goal: 3, outOf: 5 });
  await edit({ lastDay: '28/12/2026', goal: '' });
  expect(await attempt()).toMatchObject({ words: 4, goal: 5, lacking: ['renda'] });
});

test('the gradebook and its spreadsheet show the goal, and only the words and clues of the last day or before', async () => {
  const terms = { words: ['nada', 'serena', 'renda'], goal: 2, lastDay: '2026-12-27' };
  const { store, id, author, pupil, other, edit, guess, source } = await scene({ ...WRITTEN, ...terms });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-12-27T23:59:00-03:00'));
  const clue = async (by, index) => playSoletra(by, await source(), { type: 'clue', index, withStart: true });
  const code = (await createTurma(author, randomToken(), { title: 'Turma', name: 'Prof' })).state;
  await joinInvited(pupil, code, 'Bia');
  await joinInvited({ ...pupil, cookie: randomToken() }, code, 'Caio');
  await commandTurma(author, code, { type: 'set-puzzle', puzzle: id });
  const book = async () => readGradebook(store, await readRoster(store, code), dailySoletra, '2026-12-28');
  const sheet = async () =>
    gradebookCsv(await book(), String)
      .split('\r\n')
      .slice(1, -1);
  await guess(pupil, 'nada', '2026-12-27');
  await clue(other, 1);
  clock.mockReturnValue(Date.parse('2026-12-28T00:00:00-03:00'));
  for (const index of [1, 2]) await clue(pupil, index);
  await clue(other, 1);
  await guess(pupil, 'serena', '2026-12-28');
  await mergePlayers(other, pupil);
  expect((await book()).rows).toMatchObject([
    { name: 'Bia', attempts: [{ words: 1, goal: 2, outOf: 3, clues: 1 }] },
    { name: 'Caio', attempts: [undefined] },
  ]);
  expect(await sheet()).toEqual(['Bia;1;4;1;0;0', 'Caio;;;;0;0']);
  await edit({ lastDay: '2026-12-28' });
  expect(await sheet()).toEqual(['Bia;2;10;2;0;0', 'Caio;;;;0;0']);
});

test('an unlisted plural is refused, and counts when it is typed again after the author adds it', async () => {
  const { pupil, edit, guess, seenBy } = await scene();
  await guess(pupil, 'rendas');
  await edit({ added: 'rendas' });
  expect((await seenBy(pupil)).score).toBe(0);
  await guess(pupil, 'rendas');
  expect((await seenBy(pupil)).score).toBe(6);
});

test('until the last day is over nobody can give up, and only the author knows the answers', async () => {
  const { author, pupil, other, edit, quit, seenBy, source } = await scene();
  const knows = async (by) => asSetPuzzle(await source()).isKnownTo(await viewPlayer(by, 'all'));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-12-27T23:59:00-03:00'));
  await quit(other);
  await edit({ lastDay: '2026-12-27' });
  await quit(pupil);
  expect((await seenBy(pupil)).ended).toBe(false);
  expect([await knows(author), await knows(other)]).toEqual([true, false]);
  clock.mockReturnValue(Date.parse('2026-12-28T00:00:00-03:00'));
  await quit(pupil);
  expect([await knows(pupil), await knows(other)]).toEqual([true, true]);
});

test('a report counts once a player, names nobody, and goes with its puzzle', async () => {
  const { store, id, pupil, other } = await scene();
  for (const by of [pupil, pupil, other]) await reportPuzzle(by, id, DAY);
  await reportPuzzle(pupil, 'desafio-0000000000000000', DAY);
  expect(await listReports(store)).toEqual([{ id, reports: 2, lastOn: DAY }]);
  expect(JSON.stringify([...store.keys])).not.toContain((await identify(pupil)).id);
  for (let nth = 0; nth < REPORT_LIMITS.puzzles; nth++) await addReport(store, `p${nth}`, ['x'], DAY);
  expect(await listReports(store)).toHaveLength(REPORT_LIMITS.puzzles);
  expect((await listReports(store))[0].id).toBe(id);
  expect(await takeDownPuzzle(store, id)).toBe(true);
  expect(await loadPuzzle(store, id)).toEqual({ gone: 'taken-down' });
  expect(await listReports(store)).toHaveLength(REPORT_LIMITS.puzzles - 1);
});

test("only the organiser sets a puzzle and sees results, and its words only once they can't spoil it", async () => {
  const { store, id, pupil, other: organiser, source, guess, quit } = await scene();
  const code = (await createTurma(organiser, randomToken(), { title: 'Turma', name: 'Prof' })).state;
  await joinInvited(pupil, code, 'Bia');
  await guess(pupil, 'nada');
  const seenBy = async (by) =>
    seeClassResults(
      store,
      await seeTurma(store, by, code, DAY),
      await viewPlayer(by, 'all'),
      asSetPuzzle(await source()),
      `soletra:${id}`,
    );
  expect(await commandTurma(pupil, code, { type: 'set-puzzle', puzzle: id })).toBe('not-organiser');
  expect(await seenBy(organiser)).toBeNull();
  await commandTurma(organiser, code, { type: 'set-puzzle', puzzle: id });
  expect(await seenBy(pupil)).toBeNull();
  expect(await seenBy(organiser)).toMatchObject({
    rows: [{ name: 'Bia', words: 1, outOf: 2 }],
    missed: null,
  });
  await quit(organiser);
  expect((await seenBy(organiser)).missed).toMatchObject([{ word: 'serena', by: [{ name: 'Bia' }] }]);
  await commandTurma(pupil, code, { type: 'leave' });
  expect((await seenBy(organiser)).rows).toEqual([]);
});

test('a puzzle that is gone cannot be set, and gives up its place in a turma', async () => {
  const { store, author, id: oldest } = await scene();
  const code = (await createTurma(author, randomToken(), { title: 'Turma', name: 'Prof' })).state;
  const set = (puzzle) => commandTurma(author, code, { type: 'set-puzzle', puzzle });
  const ids = [oldest];
  while (ids.length <= MAX_SET_PUZZLES) ids.unshift(await createPuzzle(author, randomToken(), WRITTEN, DAY));
  const [newest, deleted, ...others] = ids;
  for (const id of [deleted, ...others].reverse()) await set(id);
  expect(await set(newest)).toBe('puzzles-full');
  await deletePuzzle(author, deleted);
  for (const id of [deleted, 'desafio-0000000000000000']) expect(await set(id)).toBe('no-puzzle');
  expect(await set(newest)).toBeNull();
  const { roster } = await seeTurma(store, author, code, DAY);
  expect(roster.puzzles.map(({ id }) => id)).toEqual([newest, ...others]);
});

test('a player knows all that they made and the latest that they played, less the gone, in one read', async () => {
  const { store, author, other, id } = await scene();
  const takenDown = await createPuzzle(author, randomToken(), WRITTEN, DAY);
  const played = [];
  while (played.length <= PLAYED_LISTED) {
    played.unshift(await createPuzzle(other, randomToken(), WRITTEN, DAY));
    await playSoletra(author, await customSource(store, played[0]), { type: 'hints' });
  }
  await takeDownPuzzle(store, takenDown);
  await deletePuzzle(other, played[0]);
  store.keys.delete(`puzzle:${played[1]}`);
  const fields = await readPlayer(author, 'all');
  const [read, readMany] = [vi.spyOn(store, 'read'), vi.spyOn(store, 'readMany')];
  expect(await knownPuzzles(store, fields)).toMatchObject({
    authored: [{ id }],
    played: played.slice(2, PLAYED_LISTED).map((id) => ({ id })),
  });
  expect([read.mock.calls.length, readMany.mock.calls.length]).toEqual([0, 1]);
});

test.each(['deleted', 'taken down'])(
  'the title of a puzzle that is %s stays nowhere in the store',
  async (how) => {
    const { store, author, pupil, id, guess, edit } = await scene();
    await guess(pupil, 'nada');
    await edit({ title: 'Renomeado' });
    expect((await knownPuzzles(store, await readPlayer(pupil, 'all'))).played).toEqual([
      { id, title: 'Renomeado' },
    ]);
    await (how === 'deleted' ? deletePuzzle(author, id) : takeDownPuzzle(store, id));
    expect(JSON.stringify([...store.keys])).not.toMatch(/Título|Renomeado/);
  },
);
