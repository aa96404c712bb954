import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { copyProject } from '@/scripts/setup/copy-project.mjs';
import { find, hydrated, link, puzzleOf, send, TODAY } from '../support/play';
import { startSite } from '../support/site';
import { expect, test } from './fixtures';

const [first, second] = puzzleOf(TODAY).answers;

test('pages opened before a deploy have a way back, and keep a word that it dropped', async ({
  bridge,
  newPhone,
}, testInfo) => {
  test.setTimeout(300_000);
  const root = testInfo.outputPath('next-release');
  copyProject(root);
  const edit = (path: string, change: (text: string) => string) =>
    writeFileSync(join(root, path), change(readFileSync(join(root, path), 'utf8')));
  edit(`content/soletra/${TODAY}.txt`, (text) => text.replace(`\n${first.text}\n`, '\n'));
  await promisify(execFile)(process.execPath, ['node_modules/next/dist/bin/next', 'build'], { cwd: root });

  let site = await startSite({ env: bridge.env });
  try {
    const pages = [await newPhone({ scripted: true }), await newPhone({ scripted: false })];
    for (const page of pages) {
      await page.goto(`${site.url}/soletra`);
      await find(page, first);
    }
    await hydrated(pages[0]);
    await site.stop('SIGKILL');
    site = await startSite({ env: bridge.env, port: site.port, root });
    await send(pages[1], second.key);
    await link(pages[1], 'Abrir a página de novo').click();
    for (const page of pages) {
      await find(page, second);
      await expect(page.getByText(`Pontuação: ${first.points + second.points}`)).toBeVisible();
    }
  } finally {
    await site.stop('SIGKILL');
    rmSync(root, { recursive: true });
  }
});
