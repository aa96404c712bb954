import type { NextRequest } from 'next/server';
import { isAtTwin, isFile, siteUrl } from './site-address';

export const COOKIE_NAME = 'varanda';
export const VISIT_COOKIE = 'varanda-visita';

const hasPlayer = (cookies: NextRequest['cookies']): boolean =>
  cookies.has(COOKIE_NAME) || cookies.has(VISIT_COOKIE);

/**
 * Added to the redirect that carries a device's first cookie. If it reaches a page, the browser did not keep the
 * cookie.
 */
export const COOKIE_CHECK = 'cookie';

/** The address without the `cookie` parameter, once the cookie has arrived, so that nobody shares a link with it. */
export function addressAfterCookieCheck({ method, cookies, nextUrl }: NextRequest): URL | null {
  if (method !== 'GET' || !nextUrl.searchParams.has(COOKIE_CHECK) || !hasPlayer(cookies)) return null;
  const address = new URL(nextUrl);
  address.searchParams.delete(COOKIE_CHECK);
  return address;
}

/** The address without the punctuation that followed a link in a sentence, which some apps take for part of it. */
export function addressWithoutPunctuation({ method, nextUrl }: NextRequest): URL | null {
  const [, path] = /^((?:\/[\w-]+)+)(?:[.,;:!)\]]|%5D|%E2%80%A6)+$/i.exec(nextUrl.pathname) ?? [];
  if (!path || !/^(GET|HEAD)$/.test(method)) return null;
  const address = new URL(nextUrl);
  address.pathname = path;
  return address;
}

// The site's twin is its address with `www.` added or removed. A browser keeps separate cookies for the two, and so
// would have a separate player at each.

/**
 * Added to the redirect. Some hosts redirect SITE_URL to its twin themselves, and a request that
 * comes back to the twin with this mark is served there, so that the two redirects make no loop.
 */
const MARK = 'www';

/** The same page at SITE_URL, for a newcomer at its twin. A player whose cookie is at the twin stays there. */
export function addressForNewcomer({ method, headers, cookies, nextUrl }: NextRequest): URL | null {
  const site = siteUrl();
  const { pathname, search, searchParams } = nextUrl;
  // A browser fetches some files, such as the manifest, without its cookies.
  const isPage = /^(GET|HEAD)$/.test(method) && !isFile(pathname) && !pathname.startsWith('/api/');
  if (!site || !isPage || !isAtTwin(headers, site)) return null;
  if (hasPlayer(cookies) || searchParams.has(MARK)) return null;
  return new URL(`${site.origin}${pathname}${search}${search ? '&' : '?'}${MARK}=1`);
}

/** The address without the `www` parameter, once the newcomer is at SITE_URL, so that nobody shares a link with it. */
export function addressAfterTwin({ method, headers, nextUrl }: NextRequest): URL | null {
  const site = siteUrl();
  if (method !== 'GET' || !site || !nextUrl.searchParams.has(MARK) || isAtTwin(headers, site)) return null;
  const address = new URL(nextUrl);
  address.searchParams.delete(MARK);
  return address;
}
