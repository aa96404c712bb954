import { test } from './support/offline';

test('bytes', async ({ page, context }) => {
  const rows = [];
  context.on('requestfinished', async (r) => {
    try {
      const s = await r.sizes();
      rows.push(
        `${r.serviceWorker() ? 'sw ' : ''}${r.url().slice(-40)} ${s.responseBodySize}+${s.responseHeadersSize}`,
      );
    } catch {}
  });
  await page.goto('/soletra');
  await page.waitForTimeout(4000);
  console.log(rows.join('\n'));
});
