// Whether a form was sent from one of this site's own pages.
import { requestedHost, siteUrl } from './site-address';

/** SITE_URL's host, if the request comes from a page there. A proxy may have changed Host, but leaves Origin alone. */
export function trustedHost(headers: Headers): string | undefined {
  const site = siteUrl();
  return site && headers.get('origin') === site.origin ? site.host : undefined;
}

let hasExplained = false;

/** Logged once, because behind such a proxy every move is refused for the same reason. */
function explainMismatch(origin: string, host: string): void {
  if (hasExplained) return;
  hasExplained = true;
  console.error(
    `A form sent from ${origin} was refused, because the request reached the site as ${JSON.stringify(host)}. ` +
      `If ${origin} is this site, a proxy is changing the Host header: set SITE_URL=${origin} and restart.`,
  );
}

export function isCrossOrigin(headers: Headers): boolean {
  const origin = headers.get('origin');
  const isKnownForeign = headers.get('sec-fetch-site') === 'cross-site';
  if (origin === null) return isKnownForeign;
  if (!URL.canParse(origin)) return true;
  const [sender, host] = [new URL(origin), trustedHost(headers) ?? requestedHost(headers)];
  if (sender.host === host) return false;
  if (!isKnownForeign) explainMismatch(sender.origin, host);
  return true;
}
