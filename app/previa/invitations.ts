import { offeredFaces, offeredGames, offeredTitles } from '@/app/_faces';
import { siteName } from '@/app/_site/server/settings';
import type { PosterContent } from './poster';

const DETAILS = ['Grátis', 'sem cadastro', 'sem anúncios'];

/** The posters of pages that carry no score, by name. The site's own has the picture of its first game. */
export function invitations(): Map<string, PosterContent> {
  const games = offeredGames().map(
    ({ id, title, accent, poster }) =>
      [id, { game: title, accent, headline: 'Vem jogar', ...poster }] as const,
  );
  const site = { game: siteName(), occasion: offeredTitles(), figure: 'Puxe uma cadeira' };
  const all = [
    ...games.slice(0, 1).map(([, poster]) => ['varanda', { ...poster, ...site }] as const),
    ...games,
    ...offeredFaces().flatMap((face) => Object.entries(face.invitations ?? {})),
  ];
  return new Map(all.map(([name, poster]) => [name, { ...poster, details: DETAILS }]));
}
