import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../setup/project.mjs';
import { thirdPartyNotices } from './notices';

const read = (path) => readFileSync(inProject(path), 'utf8').trim();
const notices = thirdPartyNotices(['app/page.tsx', 'node_modules/workbox-routing/Router.js']);

test('every package that the lock file installs for production is named, with its version', () => {
  const production = Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([path, { dev, optional, devOptional }]) => path && !dev && !optional && !devOptional)
    .map(([path, { version }]) => `${path.split('node_modules/').at(-1)} ${version}`);
  expect(production.length).toBeGreaterThan(15);
  expect(production.filter((name) => !notices.includes(`\n${name}`))).toEqual([]);
});

test('a bundled development dependency is named with what it depends on, and a test tool is not', () => {
  expect(notices).toMatch(/^workbox-routing \d/m);
  expect(notices).toMatch(/^workbox-core \d/m);
  expect(notices).not.toMatch(/^vitest /m);
});

test.each([
  'node_modules/workbox-core/LICENSE',
  'node_modules/react/LICENSE',
  'node_modules/next/license.md',
  'node_modules/next/dist/compiled/@vercel/og/LICENSE',
  'app/_site/styles/fraunces-LICENSE.txt',
  'content/words/LICENSE-VERO',
  'content/words/LICENSE-LGPL-3',
])('%s is there in full', (path) => {
  expect(notices.includes(read(path))).toBe(true);
});

test('a package without a licence file gets the licence that it declares', () => {
  expect(notices).toMatch(/^server-only [\d.]+\n(.+\n)*\nLicença declarada no pacote: MIT$/m);
});

test('the folder of the build is not given away', () => {
  expect(notices.includes(inProject('node_modules'))).toBe(false);
});
