import ipaddr from 'ipaddr.js';
import { z } from 'zod';

type Environment = Record<string, string | undefined>;

const proxyCount = z.coerce.number().int().positive().catch(0);

/** One household holds a whole IPv6 /64, so that is one address. */
function network(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  return parsed.toNormalizedString().split(':', 4).join(':');
}

/**
 * The client's IP address, from a header that the client cannot have written. With no such header, all clients
 * share one.
 */
export function clientAddress(headers: Pick<Headers, 'get'>, env: Environment, isEdgeBuild: boolean): string {
  const proxies = proxyCount.parse(env.TRUSTED_PROXIES);
  let address: string | null | undefined;
  if (proxies > 0) address = headers.get('x-forwarded-for')?.split(',').at(-proxies);
  else if (isEdgeBuild) address = headers.get('cf-connecting-ip');
  else if (env.VERCEL) address = headers.get('x-real-ip');
  if (!address && env.VARANDA_PEER_HEADER) address = headers.get(env.VARANDA_PEER_HEADER);
  return address ? network(address.trim()) : 'unknown';
}
