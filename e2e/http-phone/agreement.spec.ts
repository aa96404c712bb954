// Played over HTTP and in Chromium like any journey, so the two must agree on what is false.
import { decide } from '../support/cards';
import { button, link, wordField } from '../support/play';
import { expect, test } from '../support/test';

const soon = { timeout: 100 };

test('a false assertion fails, and so does a tap on what is missing, folded or ambiguous', async ({
  page,
}) => {
  await page.goto('/soletra?palavra=abc');
  const ladder = page.locator('.ladder');
  await expect(ladder).toHaveCount(1);
  for (const wrong of [
    () => expect(button(page, 'Envia')).toBeVisible(soon),
    () => expect(button(page, 'Enviar')).toBeHidden(soon),
    () => expect(button(page, 'Enviar')).not.toBeVisible(soon),
    () => expect(button(page, 'Enviar')).toHaveText('Envia', soon),
    () => expect(button(page, 'Enviar')).toContainText('Apagar', soon),
    () => expect(button(page, 'Envia')).not.toContainText('Apagar', soon),
    () => expect(page.locator('button[name=letra]')).toHaveCount(6, soon),
    () => expect(page.locator('button[name=letra]')).toHaveText([/./], soon),
    () => expect(wordField(page)).toHaveValue('ab', soon),
    () => expect(page).toHaveURL('/soletra', soon),
    () => expect(ladder).toBeVisible(soon),
    () => expect(page.getByText('self.__next_f')).toHaveCount(1, soon),
    () => link(page, 'Enviar').click(soon),
    () => ladder.click(soon),
    () => page.locator('button[name=letra]').click(soon),
  ])
    await expect(async () => wrong(), String(wrong)).rejects.toThrow();
});

test('the test server deals every newcomer the same cards', async ({ page, newPhone }) => {
  const hands = [];
  for (const phone of [page, await newPhone()]) {
    await phone.goto('/trinta-e-um');
    await decide(phone, 'Jogar');
    hands.push(await phone.locator('.card:not(.back)').allTextContents());
  }
  expect(hands[0]).toHaveLength(3);
  expect(hands[1]).toEqual(hands[0]);
});
