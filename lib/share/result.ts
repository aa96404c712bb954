// The token in a shared result's link. docs/running/routes.md describes both of its formats.
import { createHmac, timingSafeEqual } from 'node:crypto';

/** A score that a player shares. It holds only whole numbers, and so no player, name or answer. */
export type SharedResult<Name extends string = string> = Record<Name, number>;

/** The numbers that one kind of link carries. */
export type ResultLayout<Name extends string = string> = {
  /** The first character of its tokens. */
  letter: string;
  /**
   * Each number's width in bits, the lowest bits first. Shared links must keep working, so change nothing here, and
   * add new numbers only at the end. Those that are often 0 come last, where they take no room.
   */
  bits: Record<Name, number>;
  /** The long tokens of earlier releases: a tag, and then these numbers in decimal. */
  long?: { tag: string; names: readonly string[] };
};

/** No punctuation, which a chat app could leave out of a link or read as italics. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const BASE = BigInt(DIGITS.length);

/** Eight digits are 47 bits. A guess costs a request, and a right one wins only a false score. */
const SIGNATURE_LENGTH = 8;
const LONG_SIGNATURE_BYTES = 10;

const toDigits = (value: bigint): string =>
  (value < BASE ? '' : toDigits(value / BASE)) + DIGITS.charAt(Number(value % BASE));

const fromDigits = (digits: string): bigint =>
  [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);

const digest = (secret: string, body: string): Buffer =>
  createHmac('sha256', secret).update(`result:${body}`).digest();

const signature = (secret: string, body: string): string =>
  toDigits(digest(secret, body).readBigUInt64BE()).padStart(SIGNATURE_LENGTH, '0').slice(-SIGNATURE_LENGTH);

/** Null if a number does not fit its bits, since a link must not show a score that is not the player's. */
export function signResult<Name extends string>(
  secret: string,
  { letter, bits }: ResultLayout<Name>,
  result: SharedResult<Name>,
): string | null {
  let packed = 0n;
  for (const name of (Object.keys(bits) as Name[]).reverse()) {
    const value = result[name];
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** bits[name]) return null;
    packed = (packed << BigInt(bits[name])) | BigInt(value);
  }
  const body = letter + toDigits(packed);
  return body + signature(secret, body);
}

function readShort(secret: string, { letter, bits }: ResultLayout, token: string): SharedResult | null {
  if (!/^[\da-zA-Z]{10,27}$/.test(token) || !token.startsWith(letter)) return null;
  const [body, signed] = [token.slice(0, -SIGNATURE_LENGTH), token.slice(-SIGNATURE_LENGTH)];
  if (!timingSafeEqual(Buffer.from(signed), Buffer.from(signature(secret, body)))) return null;
  let packed = fromDigits(body.slice(letter.length));
  const result: SharedResult = {};
  for (const [name, width] of Object.entries(bits)) {
    result[name] = Number(BigInt.asUintN(width, packed));
    packed >>= BigInt(width);
  }
  return result;
}

/** A number that the token lacks is read as 0. */
function readLong(secret: string, { bits, long }: ResultLayout, token: string): SharedResult | null {
  const [, body = '', signed] = /^([a-z]+(?:-\d{1,15}){1,20})-([\da-f]{20})$/.exec(token) ?? [];
  const [tag, ...numbers] = body.split('-');
  if (!signed || !long || tag !== long.tag) return null;
  const expected = digest(secret, body).subarray(0, LONG_SIGNATURE_BYTES);
  if (!timingSafeEqual(Buffer.from(signed, 'hex'), expected)) return null;
  return Object.fromEntries(
    Object.keys(bits).map((name) => [name, Number(numbers[long.names.indexOf(name)] ?? 0)]),
  );
}

/** Null unless this very token was signed with this secret and layout. */
export const readResult = (secret: string, layout: ResultLayout, token: string): SharedResult | null =>
  readShort(secret, layout, token) ?? readLong(secret, layout, token);
