import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/day';
import { copyFor, filesNamedIn, isOutdated, MAX_COPIES, newestDay, worthKeeping } from './copies';

const copy = (id, keptAt = 0) => ({ id, title: '', keptAt, wasToday: id === '2026-12-25', files: [] });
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

test("a page's files are found in its tags and its payload, without the polyfills", () => {
  const html = String.raw`<link rel="stylesheet" href="/estilo/base-1.css"/>
    <script src="/_next/static/chunks/a~b.js?dpl=dpl_1" async=""></script>
    <script src="/_next/static/chunks/old.js" noModule="" nonce="x"></script>
    <script>push("I[1,[\"/_next/static/chunks/c.d.js\",\"/estilo/base-1.css\"]]")</script>`;
  expect(filesNamedIn(html)).toEqual([
    '/estilo/base-1.css',
    '/_next/static/chunks/a~b.js?dpl=dpl_1',
    '/_next/static/chunks/c.d.js',
  ]);
});
