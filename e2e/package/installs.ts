import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { freePort } from '@/e2e/support/background';
import { npm } from '../../scripts/setup/commands.mjs';
import { createFreshCheckout } from './fresh-checkout';
import { checkFlags, checkPlay, install, whileServing } from './installed-site';
import { run } from './run';

const PRIVATE_FILES = ['.env', '.env.local', '.data/varanda.db', '.next/dev/server/page.js'];
const NEVER_PACKED = /^\.next\/(cache|dev)\b|(^|\/)\.(env|data)\b|\.(db|map)$/;

const scratch = mkdtempSync(join(tmpdir(), 'varanda-package-'));
const checkout = join(scratch, 'checkout');
const installs = { tarball: join(scratch, 'from-tarball'), git: join(scratch, 'from-git') };
after(() => rmSync(scratch, { recursive: true, force: true }));

test('packing a fresh checkout installs once and builds once', () => {
  createFreshCheckout(checkout);
  for (const path of PRIVATE_FILES) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), '');
  }
  const output = run(checkout, npm('pack', '--foreground-scripts', '--pack-destination', scratch));
  // A build started by the install would come before the install's own summary.
  assert.deepEqual(output.match(/Installing the packages|^added(?= \d)|Building the site/gm), [
    'Installing the packages',
    'added',
    'Building the site',
  ]);
});

test('npm start then serves that build', async () => {
  const settings = { PORT: String(await freePort()), DATA_DIR: join(scratch, 'data') };
  assert.doesNotMatch(await whileServing(checkout, npm('start'), settings), /Installing|Building/);
});

test('the tarball installs', () => {
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  assert(tarball, 'No tarball was packed.');
  install(installs.tarball, join(scratch, tarball));
});

test('the git URL installs', () => {
  install(installs.git, `git+${pathToFileURL(checkout)}`);
});

for (const [source, folder] of Object.entries(installs)) {
  test(`from ${source}: no cache, data or settings came along`, () => {
    const files = readdirSync(join(folder, 'node_modules/varanda'), { recursive: true, encoding: 'utf8' });
    assert.deepEqual(
      files.filter((path) => NEVER_PACKED.test(path)),
      [],
    );
  });

  test(`from ${source}: the word lists' licences and credits came along`, () => {
    const read = (name: string) =>
      readFileSync(join(folder, 'node_modules/varanda/content/words', name), 'utf8');
    assert.match(read('LICENSE-LGPL-3') + read('LICENSE-GPL-3'), /LESSER GENERAL.*END OF TERMS/s);
    assert.match(read('LICENSE-MPL-2.0'), /Exhibit B/);
    assert.match(read('README.md'), /Raimundo Moura.*ODC-BY/s);
  });

  test(`from ${source}: the notices of the bundled libraries came along`, () => {
    const notices = readFileSync(join(folder, 'node_modules/varanda/public/licencas.txt'), 'utf8');
    assert.match(notices, /^workbox-core \d/m);
  });

  test(`from ${source}: --help answers and bad flags are refused`, () => checkFlags(folder));

  test(`from ${source}: a word outlives restarts, outside node_modules`, () => {
    // The build records the folder that it was made in, and must not need it.
    rmSync(checkout, { recursive: true, force: true });
    return checkPlay(folder);
  });
}
