export function contentSecurityPolicy(nonce: string): string {
  // Next's development tools evaluate code, and add styles without the nonce.
  const isDevelopment = process.env.NODE_ENV === 'development';
  return [
    "default-src 'self'",
    // Only browsers that know no 'strict-dynamic' or `style-src-elem`, such as Safari 15.0, use the looser rules.
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${isDevelopment ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    `style-src-elem 'self' ${isDevelopment ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The nonce in the request's copy of the policy, where Next finds it too. */
export const nonceOf = (headers: Pick<Headers, 'get'>): string | undefined =>
  /'nonce-([^']+)'/.exec(headers.get('content-security-policy') ?? '')?.[1];
