import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test';

test('the middleware knows the very actions that Next has built', () => {
  const built = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  expect(readFileSync('content/generated/actions.ts', 'utf8').match(/[\da-f]{42}/g)).toEqual(
    Object.keys(built.node).sort(),
  );
});
