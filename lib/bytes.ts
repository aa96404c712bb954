import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { base64urlnopad } from '@scure/base';

export const toBase64Url = (bytes: Uint8Array): string => base64urlnopad.encode(bytes);

export const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));

const TOKEN_BYTES = 16;

/** 128 bits as 22 URL-safe characters. */
export const TOKEN_PATTERN = /^[\w-]{22}$/;

export const randomToken = (): string => toBase64Url(randomBytes(TOKEN_BYTES));

/** A token derived from `input` by a one-way hash. */
export const deriveToken = (purpose: string, input: string): string =>
  toBase64Url(sha256(`${purpose}:${input}`).subarray(0, TOKEN_BYTES));

/** 256 bits in hex, to drive a card game's shuffles. */
export const randomSeed = (): string => bytesToHex(randomBytes(32));
