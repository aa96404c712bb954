// Not proxy.ts, Next's newer name: under that one the Cloudflare adapter fails every request with a cookie.

import { type NextRequest, NextResponse } from 'next/server';
import { trustedHost } from './app/_site/guard/form-origin';
import { contentSecurityPolicy } from './app/_site/guard/policy';
import { postRefusal, refusalPage } from './app/_site/guard/post';
import {
  addressAfterCookieCheck,
  addressAfterTwin,
  addressForNewcomer,
  addressWithoutPunctuation,
} from './app/_site/guard/redirects';
import { isFile } from './app/_site/guard/site-address';

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

async function route(request: NextRequest, policy: string): Promise<Response> {
  const refusal = request.method === 'GET' || request.method === 'HEAD' ? null : await postRefusal(request);
  if (refusal) return refusalPage(refusal);
  const home = addressForNewcomer(request);
  // Temporary, because the answer depends on the cookie.
  if (home) return NextResponse.redirect(home, 307);
  const checked =
    addressWithoutPunctuation(request) ?? addressAfterCookieCheck(request) ?? addressAfterTwin(request);
  // w3m takes a second redirect to the same path for a loop.
  if (checked && !request.headers.get('user-agent')?.startsWith('w3m'))
    return NextResponse.redirect(checked, 303);
  // Next takes the nonce for its own scripts from the request's copy of the policy.
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  // Next refuses an action whose Origin differs from this header, and its list of other origins is fixed at build time.
  const host = trustedHost(headers);
  if (host) headers.set('X-Forwarded-Host', host);
  if (checked) return NextResponse.rewrite(checked, { request: { headers } });
  // Next itself answers a bare 500 to a path such as /soletra/%.
  const { pathname } = request.nextUrl;
  const isUnset = /^\/painel(\/|$)/.test(pathname) && !process.env.OWNER_PASSWORD?.trim();
  return isDecodable(pathname) && !isUnset
    ? NextResponse.next({ request: { headers } })
    : NextResponse.rewrite(new URL('/pagina-nao-encontrada', request.url), { request: { headers } });
}

export async function middleware(request: NextRequest): Promise<Response> {
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  const response = await route(request, policy);
  const isShared = isFile(request.nextUrl.pathname);
  // A policy applies only to pages and workers. On their fonts, styles and images it would add 2 kB to a first
  // visit.
  const isPartOfPage = /^(font|style|image|empty)$/.test(request.headers.get('sec-fetch-dest') ?? '');
  if (!isShared || !isPartOfPage) response.headers.set('Content-Security-Policy', policy);
  if (!isShared) response.headers.set('Cache-Control', 'private, no-store');
  return response;
}

// The middleware skips Next's static files, unless the request has a body.
export const config = {
  matcher: [
    '/((?!_next/static/).*)',
    { source: '/:path*', has: [{ type: 'header', key: 'content-length' }] },
  ],
};
