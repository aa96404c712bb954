import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/day';
import { copyFor, isOutdated, MAX_COPIES, newestDay, showsAtOnce, worthKeeping } from './copies';

const HOUR = 3_600_000;

/** The 25th was kept with 12 hours of it left. */
const copy = (id, keptAt = 0) => ({
  id,
  title: '',
  keptAt,
  endsAt: id === '2026-12-25' ? keptAt + 12 * HOUR : undefined,
  files: [],
});
const at = (address) => new URL(address, 'https://varanda.test');

test.each([
  ['/soletra', '2026-12-25'],
  ['/soletra?ver=lista', '2026-12-25'],
  ['/soletra?palavra=lag&aviso=found', '2026-12-25'],
  ['/soletra?dia=hoje', '2026-12-25'],
  ['/soletra?dia=2026-12-20', '2026-12-20'],
  ['/soletra/2026-12-20?ver=lista', '2026-12-20'],
  ['/soletra/desafio-abc', 'desafio-abc'],
  ['/soletra?dia=2026-12-26', undefined],
  ['/soletra/2026-12-24', undefined],
  ['/soletra?ver=sair', undefined],
  ['/soletra/2026-12-25?ver=dicas', undefined],
  ['/soletra?ver=compartilhar', undefined],
  ['/soletra/arquivo', undefined],
  ['/blackjack', undefined],
])('%s is answered by the copy %s', (address, id) => {
  const copies = [copy('2026-12-25', 1), copy('2026-12-20', 2), copy('desafio-abc', 3)];
  expect(copyFor(at(address), copies, 4)?.id).toBe(id);
});

test("a copy is outdated only at an address that means today, and after São Paulo's midnight", () => {
  const kept = copy('2026-12-25', Date.parse('2026-12-25T15:00:00Z'));
  const [before, after] = ['2026-12-26T02:59:00Z', '2026-12-26T03:00:00Z'].map(Date.parse);
  const addresses = ['/', '/soletra', '/soletra/2026-12-25', '/soletra?dia=2026-12-25'].map(at);
  expect(addresses.map((url) => isOutdated(url, kept, before))).toEqual([false, false, false, false]);
  expect(addresses.map((url) => isOutdated(url, kept, after))).toEqual([true, true, false, false]);
});

test("yesterday's puzzle, opened this morning, does not stand for today's", () => {
  const kept = copy('2026-12-24', 1);
  expect(isOutdated(at('/soletra'), kept, 2)).toBe(true);
  expect(copyFor(at('/soletra?dia=hoje'), [kept], 2)).toBeUndefined();
});

test('the shelf is bounded, and holds the newest day and the puzzle opened last', () => {
  const id = fc.oneof(
    fc.nat(99).map((days) => addDays('2026-12-01', days)),
    fc.nat(99).map((number) => `desafio-${number}`),
  );
  fc.assert(
    fc.property(fc.uniqueArray(id, { minLength: 1, maxLength: 30, size: 'max' }), (ids) => {
      const copies = ids.map(copy);
      const staying = worthKeeping(copies);
      expect(new Set(staying).size).toBe(Math.min(MAX_COPIES, copies.length));
      expect(staying).toContain(copies.at(-1));
      expect(newestDay(staying)).toBe(newestDay(copies));
    }),
  );
});

const permit = { puzzleId: '2026-12-25', playerTag: 'ana', tools: [] };
const visit = (address, now = 1) => ({ url: at(address), isReload: false, now });

test.each([
  ['/soletra', true],
  ['/soletra/2026-12-25', true],
  ['/soletra?dia=2026-12-25', true],
  ['/soletra?dia=hoje', false],
  ['/soletra?ver=lista', false],
  ['/soletra?palavra=lag&aviso=found', false],
  ['/soletra?falha=cookies', false],
])("today's copy shows at once at %s: %s", (address, expected) => {
  expect(showsAtOnce(visit(address), copy('2026-12-25'), permit)).toBe(expected);
});

test('a reload, a missing permit, a past day and a custom puzzle ask the network first', () => {
  const kept = copy('2026-12-25');
  expect(showsAtOnce({ ...visit('/soletra'), isReload: true }, kept, permit)).toBe(false);
  expect(showsAtOnce(visit('/soletra'), kept)).toBe(false);
  expect(showsAtOnce(visit('/soletra'), kept, { ...permit, puzzleId: '2026-12-24' })).toBe(false);
  for (const puzzleId of ['2026-12-24', 'desafio-abc'])
    expect(showsAtOnce(visit(`/soletra/${puzzleId}`), copy(puzzleId), { ...permit, puzzleId })).toBe(false);
});

test("a copy shows at once until the server's midnight, whatever the phone's clock says", () => {
  fc.assert(
    fc.property(fc.nat(2 ** 30), fc.integer({ min: -48, max: 48 }), (minutes, hoursLater) => {
      const keptAt = minutes * 60_000;
      const later = visit('/soletra', keptAt + hoursLater * HOUR);
      expect(showsAtOnce(later, copy('2026-12-25', keptAt), permit)).toBe(hoursLater >= 0 && hoursLater < 12);
    }),
  );
});

test('a copy that the last release kept still opens, after the network has been asked', () => {
  const old = { id: '2026-12-25', title: '', keptAt: 0, wasToday: true, files: [] };
  expect(copyFor(at('/soletra'), [old], 1)).toBe(old);
  expect(showsAtOnce(visit('/soletra'), old, permit)).toBe(false);
});
