import { expect, test } from 'vitest';
import { isAtTwin, needsSecureCookie, siteUrl } from './site-address';

test.each(['https://jogos.example', ' https://JOGOS.example/ ', 'https://jogos.example:443'])(
  'SITE_URL may be %j',
  (setting) => expect(siteUrl(setting)?.origin).toBe('https://jogos.example'),
);

test.each([
  '',
  'jogos.example',
  'jogos.example:8080',
  'ftp://jogos.example',
  'https://jogos.example/jogos',
  'https://jogos.example/?a=b',
  'https://jogos.example/#a',
  'https://ana@jogos.example',
])('SITE_URL may not be %j', (setting) => expect(siteUrl(setting)).toBeUndefined());

test.each([
  ['https://jogos.example', { origin: 'https://jogos.example' }, true],
  ['https://jogos.example', { origin: 'http://jogos.example' }, true],
  ['https://jogos.example', {}, true],
  ['https://jogos.example', { origin: 'http://192.168.0.7:3000' }, false],
  ['http://jogos.example', { origin: 'http://jogos.example' }, false],
  ['', { 'x-forwarded-proto': 'https' }, true],
  ['', { 'x-forwarded-proto': 'http', 'x-varanda-proto': 'https' }, true],
  ['', {}, false],
])('with SITE_URL %j and %j, Secure is %s', (setting, headers, isSecure) => {
  expect(needsSecureCookie(new Headers(headers), siteUrl(setting))).toBe(isSecure);
});

test.each([
  ['https://jogos.example', 'WWW.jogos.example:8443', true],
  ['https://www.jogos.example', 'jogos.example', true],
  ['https://jogos.example', 'jogos.example', false],
  ['https://www.jogos.example', 'www.jogos.example', false],
  ['https://jogos.example', 'teste.jogos.example', false],
])('for %s, %s is the twin: %s', (site, host, isTwin) => {
  expect(isAtTwin(new Headers({ host }), new URL(site))).toBe(isTwin);
});
