import { expect, test } from 'vitest';
import { TOKEN_PATTERN } from '@/lib/bytes';
import { decodePermit, encodePermit } from '../permit';
import { asServed, filesNamedIn, markedAsCopy, markIn } from './html';

const TOKEN = 'AAAAAAAAAA-AAAAAAAAA_A';
const kept = markedAsCopy(
  `<div data-puzzle="2026-12-25"></div><input type="hidden" name="novo" value="${TOKEN}"/><script>"${TOKEN}"</script>`,
);

test("each opening of a copy has its own newcomer's token, in the form and in the payload", () => {
  const pages = [asServed(kept), asServed(kept)];
  const tokens = pages.map((html) => /name="novo" value="([^"]*)"/.exec(html)[1]);
  expect(new Set([TOKEN, ...tokens]).size).toBe(3);
  expect(tokens[0]).toMatch(TOKEN_PATTERN);
  expect(pages[0]).toContain(`<script>"${tokens[0]}"</script>`);
});

test('a copy carries the permit whole, whatever its text', () => {
  const permit = { puzzleId: '2026-12-25', playerTag: 'ana', tools: [{ label: `"><b>$& d'água` }] };
  expect(decodePermit(markIn(asServed(kept, encodePermit(permit)), 'copy'))).toEqual(permit);
  expect(markIn(asServed(kept), 'copy')).toBe('');
});

test("a puzzle's title cannot pass for a mark", () => {
  expect(markIn('<div class="bar"><p>&lt;div data-gone="true"</p></div>', 'gone')).toBeUndefined();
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
