/** The text for a code that came back in the address, where anything at all may stand. */
export const textFor = <Text>(texts: Record<string, Text>, code = ''): Text | undefined =>
  Object.hasOwn(texts, code) ? texts[code] : undefined;
