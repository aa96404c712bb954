import { expect, test } from './support/test';

test('the privacy page leads to the notices of what the site holds', async ({ page }) => {
  await page.goto('/privacidade');
  const answer = page.waitForResponse('**/licencas.txt');
  await page.getByRole('link', { name: 'Licenças de terceiros' }).click();
  expect((await answer).headers()['content-type']).toMatch(/^text\/plain; ?charset=utf-8$/i);
  const text = await (await answer).text();
  const owners = [
    'workbox-core',
    'workbox-routing',
    'workbox-strategies',
    'next',
    'react',
    'Fraunces',
    'VERO',
  ];
  expect(owners.filter((owner) => !new RegExp(`^${owner}( |$)`, 'm').test(text))).toEqual([]);
});
