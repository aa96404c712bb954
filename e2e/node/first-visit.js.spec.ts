import { puzzleKept, test } from '../support/offline';
import { expect } from '../support/test';

test('a script comes as Brotli only to those who take it, and is the same script', async ({ request }) => {
  const [script] = /\/_next\/static\/chunks\/[^"]+\.js/.exec(await (await request.get('/')).text());
  const plain = await (await request.get(script, { headers: { 'accept-encoding': 'identity' } })).text();
  for (const [taken, sent] of [
    ['gzip, deflate, br, zstd', 'br'],
    ['br', 'br'],
    ['gzip, deflate', 'gzip'],
  ]) {
    const reply = await request.get(script, { headers: { 'accept-encoding': taken } });
    expect(reply.headers()).toMatchObject({
      'content-encoding': sent,
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
      vary: 'Accept-Encoding',
    });
    expect(await reply.text()).toBe(plain);
  }
});

test('a first visit is under 210 kB on the day with the largest dictionary', async ({ page, connection }) => {
  const day = '2028-07-28';
  connection.now = `${day}T15:00:00Z`;
  await page.goto('/soletra', { waitUntil: 'networkidle' });
  await puzzleKept(page, day);
  expect(connection.bytes).toBeLessThan(210_000);
});
