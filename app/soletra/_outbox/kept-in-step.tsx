'use client';

import { useEffect } from 'react';
import type { Words } from '@/lib/soletra/rules/guess';
import { browserPhone } from './phone';

/** `owner` is the player's tag. */
type Props = { owner: string; puzzles?: Record<string, Words> };

/** For a page that knows what the phone may not: who the device's player is, or that a puzzle has ended. */
export function KeptInStep({ owner, puzzles }: Props): null {
  useEffect(() => browserPhone.keep(owner, { puzzles }));
  return null;
}
