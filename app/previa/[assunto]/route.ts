import QuickLRU from 'quick-lru';
import { report } from '@/app/_site/server/report';
import { signedSummary } from '@/app/r/signed-summary';
import { BUILT_POSTERS } from '@/content/generated/posters';
import { drawPoster, posterDigest } from '../draw';
import { invitations } from '../invitations';
import type { PosterContent } from '../poster';
import { inTurn } from '../queue';

/** Vercel's CDN keeps only what has `s-maxage`. */
const HEADERS = { 'Content-Type': 'image/png', 'Cache-Control': 'public, max-age=604800, s-maxage=604800' };

/** It keeps at most twice this many. */
const drawn = new QuickLRU<string, ArrayBuffer>({ maxSize: 50 });

async function pictureOf(content: PosterContent): Promise<ArrayBuffer | null> {
  const digest = posterDigest(content);
  const built = BUILT_POSTERS[digest];
  if (built) return new Uint8Array(Buffer.from(built, 'base64')).buffer;
  return inTurn(
    () => drawn.get(digest),
    async () => {
      const picture = await drawPoster(content);
      drawn.set(digest, picture);
      return picture;
    },
  );
}

const refusal = (status: number, text: string): Response =>
  new Response(text, { status, headers: { 'Cache-Control': 'no-store' } });

export async function GET(
  { method }: Request,
  { params }: { params: Promise<{ assunto: string }> },
): Promise<Response> {
  const { assunto } = await params;
  try {
    const content = invitations().get(assunto) ?? (await signedSummary(assunto));
    if (!content) return refusal(404, 'Imagem não encontrada.');
    if (method === 'HEAD') return new Response(null, { headers: HEADERS });
    const picture = await pictureOf(content);
    if (picture) return new Response(picture.slice(0), { headers: HEADERS });
  } catch (error) {
    report(error);
  }
  return refusal(503, 'Imagem indisponível agora.');
}

export const HEAD = GET;
