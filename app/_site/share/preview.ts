import type { Metadata } from 'next';
import { siteOrigin } from '../server/origin';
import { siteName } from '../server/settings';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** The picture that a chat app shows for a page. `subject` is a game's name or a signed result. */
export async function previewOf(subject: string): Promise<Metadata> {
  const images = [{ url: `/previa/${subject}`, ...PREVIEW_SIZE }];
  return {
    metadataBase: new URL(await siteOrigin()),
    // Next reads './' as the page's own path.
    openGraph: { url: './', siteName: siteName(), locale: 'pt_BR', images },
    twitter: { card: 'summary_large_image' },
  };
}
