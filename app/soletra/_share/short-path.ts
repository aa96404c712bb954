// A custom puzzle's own address is too long for a message, so a score links to a shorter one that redirects.

const PREFIX = 'desafio-';

/** A fifth digit would take the path past 30 characters. */
const MAX_SCORE = 9999;

export const shortPath = (id: string, score: number): string =>
  `/soletra/${id.slice(PREFIX.length)}${score > 0 && score <= MAX_SCORE ? `-${score}` : ''}`;

/** Where the part after `/soletra/` leads, or null if it has another form. */
export function pathBehind(code: string): string | null {
  const [, id, score] = /^([\da-f]{16})(?:-(\d{1,4}))?$/.exec(code) ?? [];
  return id ? `/soletra/${PREFIX}${id}${score ? `?amigo=${score}` : ''}` : null;
}
