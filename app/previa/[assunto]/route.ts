import { ImageResponse } from 'next/og';
import { report } from '@/app/_server/report';
import { PREVIEW_SIZE } from '@/app/_share/preview';
import { signedSummary } from '@/app/r/signed-summary';
import { POSTER_FONT } from '@/content/generated/font';
import { invitations } from './invitations';
import { poster } from './poster';

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ assunto: string }> },
): Promise<Response> {
  const { assunto } = await params;
  try {
    const content = invitations().get(assunto) ?? (await signedSummary(assunto));
    if (!content) return new Response('Imagem não encontrada.', { status: 404 });
    const font = Uint8Array.from(atob(POSTER_FONT), (byte) => byte.charCodeAt(0));
    return new ImageResponse(poster(content), {
      ...PREVIEW_SIZE,
      fonts: [{ name: 'Fraunces', data: font.buffer, weight: 700 }],
      headers: { 'Cache-Control': 'public, max-age=604800' },
    });
  } catch (error) {
    report(error);
    return new Response('Imagem indisponível agora.', { status: 503 });
  }
}
