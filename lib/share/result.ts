import { createHmac, timingSafeEqual } from 'node:crypto';

/**
 * The numbers that one kind of link carries, in order. Shared links must keep working, so add new names only at the
 * end.
 */
export type ResultLayout<Name extends string = string> = { tag: string; names: readonly Name[] };

/** A score that a player shares. It holds only whole numbers, and so no player, name or answer. */
export type SharedResult<Name extends string = string> = Record<Name, number>;

const SIGNATURE_BYTES = 10;

const signature = (secret: string, body: string): Buffer =>
  createHmac('sha256', secret).update(`result:${body}`).digest().subarray(0, SIGNATURE_BYTES);

export function signResult<Name extends string>(
  secret: string,
  { tag, names }: ResultLayout<Name>,
  result: SharedResult<Name>,
): string {
  const body = [tag, ...names.map((name) => result[name])].join('-');
  return `${body}-${signature(secret, body).toString('hex')}`;
}

/** Null unless `signResult` made this very token, with this layout. */
export function readResult(secret: string, layout: ResultLayout, token: string): SharedResult | null {
  const [, body = '', signed = ''] = /^([a-z]+(?:-\d{1,15}){1,20})-([\da-f]{20})$/.exec(token) ?? [];
  if (!signed || !timingSafeEqual(Buffer.from(signed, 'hex'), signature(secret, body))) return null;
  const [tag, ...numbers] = body.split('-');
  return tag === layout.tag
    ? Object.fromEntries(layout.names.map((name, at) => [name, Number(numbers[at] ?? 0)]))
    : null;
}
