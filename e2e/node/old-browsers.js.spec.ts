import { readdirSync, readFileSync } from 'node:fs';
import { NEW_BUILT_INS, newScriptFeatures } from '../old-browsers/script-features';
import { newStyleFeatures } from '../old-browsers/style-features';
import { TOLERATED_IN_SCRIPT, TOLERATED_IN_STYLES } from '../old-browsers/tolerated';
import { decide } from '../support/cards';
import { button, find, hydrated, puzzleOf, TODAY, wordField } from '../support/play';
import { expect, test } from '../support/test';

const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

const textOf = (file: string): string => readFileSync(file, 'utf8');

/** Fails on what is used and not tolerated, and on what is tolerated and no longer used. */
function expectOnly(used: string[], tolerated: Record<string, string[]>) {
  expect([...new Set(used)].sort()).toEqual(Object.values(tolerated).flat().sort());
}

test('the built scripts use nothing that the oldest browsers lack', async ({ request }) => {
  // Only a browser without modules loads these.
  const { polyfillFiles } = JSON.parse(textOf('.next/build-manifest.json'));
  const files = filesIn('.next/static', '.js').filter(
    (file) => !polyfillFiles.includes(file.replace('.next/', '')),
  );
  const html = await (await request.get('/soletra', { headers: { accept: 'text/html' } })).text();
  const inline = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);
  expect(inline.join()).toContain('soletraEarly');
  expectOnly(
    [...[...files, 'public/sw.js'].map(textOf), ...inline].flatMap(newScriptFeatures),
    TOLERATED_IN_SCRIPT,
  );
  // Next's stand-ins reach neither the worker nor the first taps.
  const early = [textOf('public/sw.js'), ...inline];
  for (const supplied of TOLERATED_IN_SCRIPT['Next supplies it'])
    expect(early.flatMap(newScriptFeatures)).not.toContain(supplied);
});

test('the built styles use nothing that the oldest browsers lack', () => {
  expectOnly(filesIn('public/estilo', '.css').map(textOf).flatMap(newStyleFeatures), TOLERATED_IN_STYLES);
});

test('the checks notice what is too new', () => {
  for (const code of [
    'class A{static{b()}}',
    '/(?<=a)b/.test(c)',
    'a.toSorted()',
    'structuredClone(a)',
    'AbortSignal.timeout(1)',
    'crypto.randomUUID()',
    'new Intl.Segmenter',
  ])
    expect(newScriptFeatures(code), code).not.toEqual([]);
  for (const css of [
    'a:has(b){top:0}',
    'a{height:1dvh}',
    'a{color:color-mix(in srgb,var(--a),red)}',
    'a{color:light-dark(red,blue)}',
    'a{b{top:0}}',
    '@media (width<1px){a{top:0}}',
    'a{rotate:1deg}',
  ])
    expect(newStyleFeatures(css), css).not.toEqual([]);
  expect(newStyleFeatures(':focus-visible,a{top:0}')).toContain('a');
});

test('the games are played in a browser without the newer built-ins, whose forms name no button', async ({
  page,
}) => {
  await page.addInitScript((members) => {
    for (const { owner, name } of members)
      for (const holder of [window[owner], window[owner]?.prototype])
        if (holder) Reflect.deleteProperty(holder, name);
    Object.defineProperty(SubmitEvent.prototype, 'submitter', { get: () => null });
  }, NEW_BUILT_INS);
  const { letters, answers } = puzzleOf(TODAY);
  await page.goto('/soletra');
  await hydrated(page);
  await page.locator('.cell-0').click();
  await expect(wordField(page)).toHaveValue(letters.charAt(0));
  await find(page, answers[0]);
  await button(page, '2 Palavras').click();
  await page.locator('[name=pista]').first().click();
  await expect(page.getByRole('status')).toContainText('Pista:');

  for (const [path, ...moves] of [
    ['/blackjack', 'Apostar 50'],
    ['/trinta-e-um', 'Jogar', 'Manter', 'Nova rodada'],
  ]) {
    await page.goto(path);
    await hydrated(page);
    for (const move of moves) await decide(page, move);
  }
});
