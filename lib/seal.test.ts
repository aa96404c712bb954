import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveToken, toBase64Url } from './bytes';
import { unseal } from './seal';

/** Made by release e2324d1. */
const SEALED = '6f-2_4pHBm-Mmwhwu_PjYa3HspNC6o9EnWvLvIbBR_g2ag';

test('what an earlier release sealed or derived is unchanged', async () => {
  expect(await unseal('segredo', SEALED)).toBe('maçã');
  expect(deriveToken('player', 'varanda')).toBe('UnDQ4QCQt8ddRcFtDkKAZg');
});

test('a sealed text has one spelling', async () => {
  const spareBitSet = SEALED.slice(0, -1) + String.fromCharCode(SEALED.charCodeAt(SEALED.length - 1) + 1);
  for (const spelling of [spareBitSet, `${SEALED}==`, ` ${SEALED}`, SEALED.replace('-', '+')]) {
    expect(await unseal('segredo', spelling)).toBeNull();
  }
});

test('bytes are written as base64url without padding', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => toBase64Url(bytes) === Buffer.from(bytes).toString('base64url')),
  );
});
