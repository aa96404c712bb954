import { sha256 } from '@noble/hashes/sha2';

/** Crockford's base 32: no I, L, O or U to mishear or misread. Ten of them are 50 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 10;
const PATTERN = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** Derives a code from random text. The same text always gives the same code. */
export const codeFrom = (random: string): string =>
  Array.from(sha256(`table:${random}`).subarray(0, LENGTH), (byte) =>
    ALPHABET.charAt(byte % ALPHABET.length),
  ).join('');

/** A code as people type or paste it: any case, with spaces or dashes, O for 0, I or L for 1, or the whole link. */
export function readCode(typed: string): string | null {
  const code = (/\/(?:mesa|turma)\/([\w-]+)/.exec(typed)?.[1] ?? typed)
    .toUpperCase()
    .replace(/[\s.–-]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return PATTERN.test(code) ? code : null;
}

export const spacedCode = (code: string): string => `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
