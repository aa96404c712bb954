import type { Metadata } from 'next';
import { hasCookie } from '../server/session';
import { siteName } from '../server/settings';
import { previewOf } from './preview';

/** A layout's metadata. Chat apps fetch previews without a cookie, so a player's every move is spared those tags. */
export const sectionMetadata =
  (subject: string, title: string, description: string) => async (): Promise<Metadata> => ({
    title: { default: title, template: `%s · ${siteName()}` },
    description,
    ...((await hasCookie()) ? {} : await previewOf(subject)),
  });
