import type { Metadata } from 'next';
import { siteOrigin } from '../server/request';
import { hasCookie } from '../server/session';
import { siteName } from '../server/settings';
import { PREVIEW_SIZE } from './summary';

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

/** A layout's metadata. Chat apps fetch previews without a cookie, so requests that have one get no preview tags. */
export const sectionMetadata =
  (subject: string, title: string, description: string) => async (): Promise<Metadata> => ({
    title: { default: title, template: `%s · ${siteName()}` },
    description,
    ...((await hasCookie()) ? {} : await previewOf(subject)),
  });
