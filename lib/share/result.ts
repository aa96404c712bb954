import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** The numbers that one kind of link carries, in order. Links live for ever: only ever add at the end. */
export type ResultLayout<Name extends string = string> = { tag: string; names: readonly Name[] };

/** A score to show off. It holds whole numbers alone: no player, no name and no answer. */
export type SharedResult<Name extends string = string> = Record<Name, number>;

const SIGNATURE_BYTES = 10;

const signature = (secret: string, body: string): string =>
  bytesToHex(hmac(sha256, secret, `result:${body}`).subarray(0, SIGNATURE_BYTES));

export function signResult<Name extends string>(
  secret: string,
  { tag, names }: ResultLayout<Name>,
  result: SharedResult<Name>,
): string {
  const body = [tag, ...names.map((name) => result[name])].join('-');
  return `${body}-${signature(secret, body)}`;
}

/** Compares without stopping at the first difference, so that timing tells nothing. */
const isSame = (a: string, b: string): boolean =>
  a.length === b.length &&
  [...a].reduce((diff, char, at) => diff | (char.charCodeAt(0) ^ b.charCodeAt(at)), 0) === 0;

/** Null unless `signResult` made this very token, with this layout. */
export function readResult(secret: string, layout: ResultLayout, token: string): SharedResult | null {
  const [, body = '', signed = ''] = /^([a-z]+(?:-\d{1,15}){1,20})-([\da-f]+)$/.exec(token) ?? [];
  if (!isSame(signed, signature(secret, body))) return null;
  const [tag, ...numbers] = body.split('-');
  return tag === layout.tag
    ? Object.fromEntries(layout.names.map((name, at) => [name, Number(numbers[at] ?? 0)]))
    : null;
}
