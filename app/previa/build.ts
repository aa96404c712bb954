// Run by `scripts/content/posters.ts`, outside Next.
import { drawPoster, posterDigest } from './draw';
import { invitations } from './invitations';

/** The posters that carry no score, in base64 by digest. Those in `known` are not drawn again. */
export async function drawInvitations(known: Record<string, string>): Promise<Record<string, string>> {
  const posters: Record<string, string> = {};
  for (const content of invitations().values()) {
    const digest = posterDigest(content);
    posters[digest] = known[digest] ?? Buffer.from(await drawPoster(content)).toString('base64');
  }
  return posters;
}
