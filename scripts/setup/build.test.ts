import { expect, test, vi } from 'vitest';
import { buildIfStale } from './build.mjs';
import { temporaryProject } from './temporary-project';

async function builtProject() {
  const project = temporaryProject({ 'app/page.tsx': 'page', 'content/soletra/2027-01-01.txt': 'puzzle' });
  async function rebuilds() {
    const build = vi.fn(async () => project.write('.next/BUILD_ID', 'id'));
    await buildIfStale(project.root, build);
    return build.mock.calls.length > 0;
  }
  expect(await rebuilds()).toBe(true);
  return { ...project, rebuilds };
}

test.each([
  'app/page.tsx',
  'lib/new.ts',
  'content/soletra/2027-01-01.txt',
  'scripts/content/bundle.ts',
  'instrumentation-client.ts',
  'middleware.ts',
  'next.config.mjs',
  'package-lock.json',
  '.env.local',
])('a change to %s builds again, once', async (path) => {
  const project = await builtProject();
  project.write(path, 'changed');
  expect(await project.rebuilds()).toBe(true);
  expect(await project.rebuilds()).toBe(false);
});

test.each([
  'lib/rules.test.ts',
  'lib/store/fixtures/record.json',
  'e2e/play.spec.ts',
  'docs/playing/rules.md',
  'content/words/README.md',
  'content/generated/puzzles.json',
  '.data/store.db',
])('a change to %s keeps the build', async (path) => {
  const project = await builtProject();
  project.write(path, 'changed');
  expect(await project.rebuilds()).toBe(false);
});

test('saving a file unchanged keeps the build', async () => {
  const project = await builtProject();
  project.write('app/page.tsx', 'page');
  expect(await project.rebuilds()).toBe(false);
});

test('renaming a file builds again', async () => {
  const project = await builtProject();
  project.remove('content/soletra/2027-01-01.txt');
  project.write('content/soletra/2027-01-02.txt', 'puzzle');
  expect(await project.rebuilds()).toBe(true);
});

test.each(['app/page.tsx', '.next', '.next/BUILD_ID'])('removing %s builds again', async (path) => {
  const project = await builtProject();
  project.remove(path);
  expect(await project.rebuilds()).toBe(true);
});

test('a failed build is stale even after the change is undone', async () => {
  const project = await builtProject();
  project.write('app/page.tsx', 'broken');
  await expect(buildIfStale(project.root, () => Promise.reject(new Error('broken')))).rejects.toThrow();
  project.write('app/page.tsx', 'page');
  expect(await project.rebuilds()).toBe(true);
});

test('a file edited during the build leaves it stale', async () => {
  const project = await builtProject();
  project.write('app/page.tsx', 'before');
  await buildIfStale(project.root, async () => project.write('app/page.tsx', 'during'));
  expect(await project.rebuilds()).toBe(true);
});
