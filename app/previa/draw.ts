import { ImageResponse } from 'next/og';
import { PREVIEW_SIZE } from '@/app/_site/share/summary';
import { POSTER_FONT } from '@/content/generated/font';
import { deriveToken } from '@/lib/bytes';
import { type PosterContent, poster } from './poster';

export const fromBase64 = (text: string): ArrayBuffer =>
  Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer;

/** Two posters have the same digest only if they look the same, the site's name included. */
export const posterDigest = (content: PosterContent): string =>
  deriveToken(
    'poster',
    JSON.stringify(poster(content), (name, value: unknown) => (name.startsWith('_') ? undefined : value)),
  );

/** A PNG. Drawing it holds the thread for some tenths of a second. */
export const drawPoster = (content: PosterContent): Promise<ArrayBuffer> =>
  new ImageResponse(poster(content), {
    ...PREVIEW_SIZE,
    fonts: [{ name: 'Fraunces', data: fromBase64(POSTER_FONT), weight: 700 }],
  }).arrayBuffer();
