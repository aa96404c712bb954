'use client';

import { useEffect } from 'react';
import type { Words } from '@/lib/soletra/rules/guess';
import { keep, readKept } from './kept';

type Props = { owner: string; puzzles?: Record<string, Words> };

/** For a page that knows what the phone's kept words may not: whose device this is, or that a puzzle has ended. */
export function KeptInStep({ owner, puzzles = {} }: Props): null {
  useEffect(() => keep(owner, readKept().clockLead, { puzzles, notes: {} }));
  return null;
}
