import { mkdirSync, writeFileSync } from 'node:fs';
import { button, find, hydrated, puzzleOf, saved, TODAY } from '../support/play';
import { startSite } from '../support/site';
import { expect, expectAccessible, test } from '../support/test';

const [first] = puzzleOf(TODAY).answers;

test('progress survives a killed server', async ({ page, scripted }, testInfo) => {
  const dataDir = testInfo.outputPath('data');
  let site = await startSite({ dataDir });
  try {
    await page.goto(`${site.url}/soletra`);
    if (scripted) await hydrated(page);
    await find(page, first);
    if (scripted) await saved(page);
    await site.stop('SIGKILL');
    site = await startSite({ dataDir });
    await page.goto(`${site.url}/soletra`);
    await expect(page.getByText(`Última palavra: ${first.text}`)).toBeVisible();
  } finally {
    await site.stop();
  }
});

test('a store that cannot open gives an error page that keeps the word', async ({
  page,
  context,
}, testInfo) => {
  const dataDir = testInfo.outputPath('data');
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(`${dataDir}/varanda.db`, 'not a database '.repeat(100));
  const site = await startSite({ dataDir });
  try {
    await context.addCookies([{ name: 'varanda', value: 'a'.repeat(22), url: site.url }]);
    await page.goto(`${site.url}/soletra?palavra=${first.key}`);
    await expect(page.getByRole('heading', { name: 'Não conseguimos acessar o seu jogo' })).toBeVisible();
    await expect(page.getByLabel('Sua palavra')).toHaveValue(first.key);
    await expect(button(page, 'Tentar de novo')).toBeVisible();
    await expectAccessible(page);
    expect(site.log).toContain('embedded store');
  } finally {
    await site.stop();
  }
});
