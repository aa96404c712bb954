import type { Metadata } from 'next';
import { cache } from 'react';
import { guardedPage, missingPage, type RouteProps, readRequest } from '@/app/_server/page';
import { previewOf } from '@/app/_share/preview';
import { isCustomId } from '@/lib/records/puzzle';
import { GonePage } from '../_parts/gone-page';
import { findPuzzle, whyGone } from '../_parts/paths';
import { puzzlePage } from '../_parts/puzzle-page';
import { retryWord } from '../_parts/retry-word';

/** One read serves both the page and its title. */
const puzzleAt = cache(findPuzzle);

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const {
    params: { dia = '' },
    query,
  } = await readRequest(props);
  if (!isCustomId(dia)) return {};
  // The page itself reports a failing store or a missing puzzle.
  const source = query.falha ? null : await puzzleAt(dia).catch(() => null);
  return {
    title: source?.day === null ? source.title : 'Soletra',
    description: 'Um Soletra feito por um jogador. Quantas palavras você encontra com estas sete letras?',
    robots: { index: false },
    ...(await previewOf('desafio')),
  };
}

export default guardedPage(async ({ params: { dia = '' }, query }) => {
  const source = await puzzleAt(dia);
  if (source) return puzzlePage(source, query);
  return <GonePage id={dia} why={(await whyGone(dia)) ?? missingPage()} />;
}, retryWord);
