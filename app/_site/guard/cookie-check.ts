import type { NextRequest } from 'next/server';

export const COOKIE_NAME = 'varanda';

/** Added to the redirect that carries a device's first cookie. A page that still has it got no cookie back. */
export const COOKIE_CHECK = 'cookie';

/** Once the cookie has come back, the address without the mark, so that nobody shares one with it. */
export function addressAfterCookieCheck({ method, cookies, nextUrl }: NextRequest): URL | null {
  if (method !== 'GET' || !nextUrl.searchParams.has(COOKIE_CHECK) || !cookies.has(COOKIE_NAME)) return null;
  const address = new URL(nextUrl);
  address.searchParams.delete(COOKIE_CHECK);
  return address;
}
