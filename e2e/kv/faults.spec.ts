import {
  button,
  find,
  hydrated,
  puzzleOf,
  saved,
  send,
  sendWaitingWords,
  TODAY,
  wordField,
} from '../support/play';
import { expect, test } from './fixtures';

const [first, second] = puzzleOf(TODAY).answers;

test.beforeEach(async ({ page, sites, scripted }) => {
  await page.goto(`${sites[0].url}/soletra`);
  if (scripted) await hydrated(page);
  await find(page, first);
  await saved(page);
});

test('a move costs three round trips, or two with script', async ({ page, bridge, scripted }) => {
  const before = bridge.roundTrips;
  await find(page, second);
  await saved(page);
  expect(bridge.roundTrips - before).toBe(scripted ? 2 : 3);
});

test('a reply lost after the write applies the move once', async ({ page, bridge }) => {
  let writes = 0;
  bridge.fault = ([name]) => (name === 'eval' && writes++ === 0 ? 'drop' : null);
  await find(page, second);
  await saved(page);
  await expect(page.getByText(`Pontuação: ${first.points + second.points}`)).toBeVisible();
  await expect(page.getByRole('status')).toContainText(`+${second.points} pontos`);
});

for (const fault of ['silence', 'down', 'quota'] as const) {
  test(`with the store in ${fault}, the word is kept and play resumes`, async ({
    page,
    bridge,
    sites,
    scripted,
  }) => {
    bridge.fault = () => fault;
    await send(page, second.key);
    await sendWaitingWords(page);
    await expect(page.getByText(/armazenamento.*indisponível/i)).toBeVisible();
    if (scripted) await expect(page.getByRole('status')).toContainText(second.text);
    else await expect(wordField(page)).toHaveValue(second.key);

    const otherTab = await page.context().newPage();
    await otherTab.goto(`${sites[1].url}/soletra`);
    await expect(otherTab.getByRole('link', { name: 'Tentar de novo' })).toBeVisible();
    await expect(otherTab.getByText('Pontuação: 0')).toBeHidden();

    bridge.fault = () => null;
    if (!scripted) await button(page, 'Tentar de novo').click();
    await expect(page.getByText(/Palavras encontradas: 2\//)).toBeVisible();
    await saved(page);
    await otherTab.reload();
    await expect(otherTab.getByText(/Palavras encontradas: 2\//)).toBeVisible();
    expect(sites[0].log).not.toMatch(new RegExp(`player:|${second.key}`));
  });
}
