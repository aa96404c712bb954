import { nowHeader } from './support/now';
import { button, link, puzzleOf } from './support/play';
import { playerAt } from './support/players';
import { expect, test } from './support/test';

test('cross-origin, malformed and oversized posts get a 4xx in Portuguese, and make no player', async ({
  baseURL,
}) => {
  const player = playerAt({ url: baseURL });
  const form = (await player.open('/blackjack')).form('Apostar');
  const action = [...form.keys()].find((name) => name.startsWith('$ACTION_ID_')).slice('$ACTION_ID_'.length);
  const formOf = (fields: Record<string, string>) => {
    const data = new FormData();
    for (const [name, value] of Object.entries(fields)) data.append(name, value);
    return data;
  };
  const withState = (state: string) =>
    formOf({ $ACTION_REF_1: '', '$ACTION_1:0': `{"id":"${action}","bound":"$@1"}`, '$ACTION_1:1': state });
  const huge = 'x'.repeat(1_100_000);

  const cases: [number, RequestInit][] = [
    [403, { body: form, headers: { origin: 'https://elsewhere.example' } }],
    [403, { body: form, headers: { origin: 'null' } }],
    [405, { method: 'PUT', body: form }],
    [400, {}],
    [400, { body: new URLSearchParams({ aposta: '10' }) }],
    [
      400,
      {
        body: '--x\r\nContent-Disposition: form-d',
        headers: { 'content-type': 'multipart/form-data; boundary=x' },
      },
    ],
    [400, { body: 'x', headers: { 'content-type': 'multipart/form-data' } }],
    [400, { body: formOf({ aposta: '10' }) }],
    [400, { body: withState('[') }],
    [400, { body: withState('["$@1"]') }],
    [400, { body: '[', headers: { 'next-action': action } }],
    [400, { body: formOf({ 0: '["$K' }), headers: { 'next-action': action } }],
    [413, { body: formOf({ aposta: huge }) }],
    [413, { body: new Blob([huge]).stream(), duplex: 'half' }],
  ];
  for (const [at, [status, init]] of cases.entries()) {
    const page = await player.open('/blackjack', {
      method: 'POST',
      ...init,
      headers: { connection: 'close', ...init.headers },
    });
    expect([at, page.status, page.html.includes('Envio recusado')]).toEqual([at, status, true]);
  }
  expect(player.cookie).toBe('');
});

test('a form posted to a file, real or not, gets a 4xx too', async ({ baseURL }) => {
  const player = playerAt({ url: baseURL });
  const page = await player.open('/blackjack');
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(page.html);
  for (const path of ['/icon.svg', '/nada.txt', '/estilo/nada', script]) {
    // In one piece, since a server may answer and hang up before a streamed form has all been written.
    const form = new Response(page.form('Apostar'));
    const headers = { connection: 'close', 'content-type': form.headers.get('content-type') };
    const init = { method: 'POST', body: await form.text(), headers };
    expect([path, (await player.open(path, init)).status]).toEqual([path, 405]);
  }
});

test('a form from another build gets our own page, with a way back', async ({ newPhone }) => {
  const page = await newPhone({ scripted: false });
  for (const [path, label] of [
    ['/blackjack', 'Apostar 50'],
    ['/soletra/criar', 'Criar'],
  ]) {
    await page.route(
      `**${path}`,
      async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace(/(name="versao" value=")\w+/g, '$1earlier');
        await route.fulfill({ response, body });
      },
      { times: 1 },
    );
    await page.goto(path);
    const answered = page.waitForResponse((response) => response.request().method() === 'POST');
    await button(page, label).click();
    expect((await answered).status()).toBe(409);
    await expect(page.getByText('O site foi atualizado')).toBeVisible();
    await link(page, 'Abrir a página de novo').click();
    await expect(button(page, label)).toBeVisible();
  }
});

test('a word for a day that the clock has stepped back from is kept, and counts once the day is back', async ({
  baseURL,
}) => {
  const [before, after] = ['2026-12-26T02:59:50Z', '2026-12-26T03:00:10Z'].map(nowHeader);
  const player = playerAt({ url: baseURL }, after);
  const board = await player.open('/soletra');
  Object.assign(player.headers, before);
  const palavra = puzzleOf('2026-12-26').answers[0].key;
  const held = await player.press(board, 'Enviar', { palavra });
  expect([held.status, held.text]).toEqual([200, expect.stringContaining('Ainda não deu meia-noite')]);
  expect((await player.open('/soletra/2026-12-26')).status).toBe(404);
  Object.assign(player.headers, after);
  expect((await player.press(held, 'Tentar de novo')).text).toContain('Palavras encontradas: 1/');
});
