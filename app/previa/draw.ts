import { ImageResponse } from 'next/og';
import { isValidElement } from 'react';
import { PREVIEW_SIZE } from '@/app/_site/share/summary';
import { POSTER_FONT } from '@/content/generated/font';
import { deriveToken } from '@/lib/bytes';
import { type PosterContent, poster } from './poster';

/** Two posters have the same digest only if they look the same, the site's name included. */
export const posterDigest = (content: PosterContent): string =>
  deriveToken(
    'poster',
    JSON.stringify(poster(content), (_name, value: unknown) =>
      isValidElement(value) ? [value.type, value.props] : value,
    ),
  );

/** A PNG. Drawing it holds the thread for some tenths of a second. */
export const drawPoster = (content: PosterContent): Promise<ArrayBuffer> =>
  new ImageResponse(poster(content), {
    ...PREVIEW_SIZE,
    fonts: [{ name: 'Fraunces', data: Buffer.from(POSTER_FONT, 'base64'), weight: 700 }],
  }).arrayBuffer();
