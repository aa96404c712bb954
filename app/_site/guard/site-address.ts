// The site's public address, SITE_URL, and what a request's address and headers say about it.

type SentHeaders = Pick<Headers, 'get'>;

/** The address in SITE_URL, or undefined if it is unset or is more than a scheme, a host and a port. */
export function siteUrl(setting: string | undefined = process.env.SITE_URL): URL | undefined {
  if (!setting || !URL.canParse(setting)) return undefined;
  const url = new URL(setting);
  return /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url : undefined;
}

/** The host that the browser asked for, as far as the proxies have passed it on. */
export const requestedHost = (headers: SentHeaders): string =>
  headers.get('x-forwarded-host')?.split(',')[0]?.trim() ?? headers.get('host') ?? '';

/** `x-varanda-proto` is where the server on one machine keeps a proxy's X-Forwarded-Proto. */
export const cameByHttps = (headers: SentHeaders): boolean =>
  ['origin', 'x-forwarded-proto', 'x-varanda-proto'].some((name) => headers.get(name)?.startsWith('https'));

/**
 * A browser drops a Secure cookie that comes over plain HTTP. So with an https SITE_URL, a form sent from
 * another address, such as the one on the local network, gets a cookie that is not Secure.
 */
export function needsSecureCookie(headers: SentHeaders, site: URL | undefined): boolean {
  if (cameByHttps(headers)) return true;
  if (site?.protocol !== 'https:') return false;
  const origin = headers.get('origin') ?? '';
  return !URL.canParse(origin) || new URL(origin).hostname === site.hostname;
}

/** Whether the request is for the site's name with `www.` added or removed. */
export function isAtTwin(headers: SentHeaders, site: URL): boolean {
  const hostname = requestedHost(headers).toLowerCase().replace(/:\d+$/, '');
  return hostname === `www.${site.hostname}` || site.hostname === `www.${hostname}`;
}

/** Whether a path is a file that is the same for everyone, and so takes no form. */
export const isFile = (path: string): boolean =>
  /^\/(_next\/static\/|previa\/|estilo\/|api\/.+\/extras$|[\w-]+\.\w+$)/.test(path);
