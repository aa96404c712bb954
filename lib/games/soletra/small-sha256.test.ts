import { sha256 as reference } from '@noble/hashes/sha2';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sha256 } from './small-sha256';

test("it gives the library's digest, at every length around a block's end and for any text", () => {
  const agrees = (text: string) => {
    expect(sha256(text)).toEqual(reference(text));
  };
  for (let length = 0; length <= 130; length++) agrees('a'.repeat(length));
  fc.assert(fc.property(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), agrees));
});
