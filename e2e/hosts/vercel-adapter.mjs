// Stands in for the adapter that Vercel hands to `next build`. Its setting moves the built static files.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';

/** @type {import('next').NextAdapter} */
export default {
  name: 'like-vercel',
  modifyConfig: (config) => ({ ...config, supportsImmutableAssets: true }),
  onBuildComplete({ outputs: { appPages, middleware, staticFiles } }) {
    assert(middleware && appPages.some(({ pathname }) => pathname === '/soletra'), 'Routes are missing.');
    assert(
      staticFiles.some(({ pathname }) => /^\/_next\/static\/immutable\/.*\.js$/.test(pathname)),
      'The scripts were not built as Vercel builds them.',
    );
    for (const { filePath } of staticFiles) assert(existsSync(filePath), `${filePath} is missing.`);
  },
};
