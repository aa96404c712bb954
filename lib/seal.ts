import { sha256 } from '@noble/hashes/sha2';
import { concatBytes } from '@noble/hashes/utils';
import { base64urlnopad } from '@scure/base';
import { randomBytes, toBase64Url } from './bytes';

const IV_BYTES = 12;

const keyFrom = (secret: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', Uint8Array.from(sha256(`seal:${secret}`)), 'AES-GCM', false, [
    'encrypt',
    'decrypt',
  ]);

/** URL-safe text that only a holder of `secret` can read or alter. */
export async function seal(secret: string, text: string): Promise<string> {
  const iv = Uint8Array.from(randomBytes(IV_BYTES));
  const sealed = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    await keyFrom(secret),
    new TextEncoder().encode(text),
  );
  return toBase64Url(concatBytes(iv, new Uint8Array(sealed)));
}

/** Null for anything that `seal` did not make with this secret. */
export async function unseal(secret: string, sealed: string): Promise<string | null> {
  try {
    const bytes = Uint8Array.from(base64urlnopad.decode(sealed));
    const cipher = { name: 'AES-GCM', iv: bytes.subarray(0, IV_BYTES) };
    return new TextDecoder().decode(
      await crypto.subtle.decrypt(cipher, await keyFrom(secret), bytes.subarray(IV_BYTES)),
    );
  } catch {
    return null;
  }
}
