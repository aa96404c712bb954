// What the worker reads in a page's HTML, and what it adds to a copy.

/** The value of a `data-` attribute on a `div`. A player's text cannot pass for one, since its `<` is escaped. */
export const markIn = (html: string, name: string): string | undefined =>
  new RegExp(`<div [^>]*data-${name}="([^"]*)"`).exec(html)?.[1];

/** The scripts and styles that a page names, less the polyfills, which no browser with a worker loads. */
export function filesNamedIn(html: string): string[] {
  const modern = html.replace(/<script[^>]* nomodule[^>]*>/gi, '');
  return [...new Set(modern.match(/\/(_next\/static|estilo)\/[^"\\\s<>]+\.(js|css)(\?dpl=[\w-]+)?/g))];
}

export const markedAsCopy = (html: string): string =>
  html.replace('data-puzzle="', 'data-copy data-puzzle="');

const randomLike = ({ length }: string): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 32).toString(32)).join('');

/**
 * A copy as it is served. A newcomer's cookie is derived from the token in the page's forms, so each opening gets a
 * new token: two people who used the same one would become the same player.
 */
export function asServed(html: string, permit = ''): string {
  const token = /name="novo" value="([\w-]+)"/.exec(html)?.[1];
  const own = token ? html.replaceAll(token, randomLike(token)) : html;
  return own.replace('data-copy data-puzzle="', `data-copy="${permit}" data-puzzle="`);
}
