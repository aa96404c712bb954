import { expect, test } from 'vitest';
import { clientAddress } from './address';

const sent = new Headers({
  'x-forwarded-for': '192.0.2.1, 192.0.2.2, 192.0.2.3',
  'x-real-ip': '192.0.2.4',
  'cf-connecting-ip': '2001:db8::7:1:2:3',
  peer: '::ffff:192.0.2.5',
});

test.each([
  [{}, false, 'unknown'],
  [{ VARANDA_PEER_HEADER: 'peer' }, false, '192.0.2.5'],
  [{ VARANDA_PEER_HEADER: 'peer', TRUSTED_PROXIES: '1' }, false, '192.0.2.3'],
  [{ TRUSTED_PROXIES: '2' }, false, '192.0.2.2'],
  [{ VERCEL: '1' }, false, '192.0.2.4'],
  [{}, true, '2001:db8:0:0'],
])('%j, edge build %s', (env, isEdgeBuild, address) => {
  expect(clientAddress(sent, env, isEdgeBuild)).toBe(address);
});

test.each([
  ['2001:0DB8:0:00a:1:2:3:4', '2001:db8:0:a'],
  ['fe80::1%eth0', 'fe80:0:0:0'],
  ['::1', '0:0:0:0'],
  ['::ffff:c000:205', '192.0.2.5'],
  ['hidden', 'hidden'],
])('%s counts as %s', (peer, address) => {
  expect(clientAddress(new Headers({ peer }), { VARANDA_PEER_HEADER: 'peer' }, false)).toBe(address);
});
