import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { guardedPage, missingPage, type RouteProps, readRequest } from '@/app/_site/server/page';
import { previewOf } from '@/app/_site/share/metadata';
import { isCustomId } from '@/lib/soletra/custom/record';
import { retryWord } from '../_board/retry-word';
import { GonePage } from '../_puzzle/gone-page';
import { findPuzzle, whyGone } from '../_puzzle/paths';
import { puzzlePage } from '../_puzzle/puzzle-page';
import { pathBehind } from '../_share/short-path';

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
  const fullPath = pathBehind(dia);
  if (fullPath) redirect(fullPath);
  const source = await puzzleAt(dia);
  if (source) return puzzlePage(source, query);
  return <GonePage id={dia} why={(await whyGone(dia)) ?? missingPage()} />;
}, retryWord);
