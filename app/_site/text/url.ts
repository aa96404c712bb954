export type Query = Record<string, string | undefined>;

/** Adds the non-empty values to a path, which may have a query already. */
export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value);
  const text = search.toString();
  return text ? `${path}${path.includes('?') ? '&' : '?'}${text}` : path;
}

/** The text for a code in the address's query. Anyone can edit the query, so an unknown code gives undefined. */
export const textFor = <Text>(texts: Record<string, Text>, code = ''): Text | undefined =>
  Object.hasOwn(texts, code) ? texts[code] : undefined;
