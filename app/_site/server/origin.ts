import 'server-only';
import { headers } from 'next/headers';
import { cameByHttps, requestedHost, siteUrl } from '../guard/site-address';

/** The address that links to this site start with. */
export async function siteOrigin(): Promise<string> {
  const sent = await headers();
  const requested = `${cameByHttps(sent) ? 'https' : 'http'}://${requestedHost(sent)}`;
  return (siteUrl() ?? new URL(URL.canParse(requested) ? requested : 'http://localhost')).origin;
}
