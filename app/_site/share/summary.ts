import type { ReactNode } from 'react';
import type { Card } from '@/lib/cards/card';
import type { ResultLayout, SharedResult } from '@/lib/share/result';
import type { Accent } from '../frame/shell';

/** A result in words. The page behind the link and its picture are both made from this. */
export type Summary = {
  game: string;
  accent: Accent;
  /** Which day or variant. */
  occasion: string;
  headline: string;
  figure: string;
  details: string[];
  picture: { letters: string } | { cards: Card[]; marks?: boolean[] };
  play: { href: string; label: string };
};

/** One kind of shared link: the numbers that it carries, and how they read. */
export type ResultKind<Name extends string = string> = ResultLayout<Name> & {
  summarise(result: SharedResult<Name>): Summary;
  /** The result beside the opener's own, or null if they have none. */
  compare?(result: SharedResult<Name>): Promise<ReactNode>;
};

/** The size, in pixels, of the picture that a chat app shows for a link. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };
