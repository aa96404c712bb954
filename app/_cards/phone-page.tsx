import type { ReactNode } from 'react';
import { offeredGames } from '@/app/_faces';
import { leadingGame } from '@/app/_site/face';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage, type RouteProps } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { withQuery } from '@/app/_site/text/url';
import { InviteButton } from '@/app/mesa/_lobby/invite-button';
import type { CardGame } from '@/lib/cards/card-game';
import { phoneGameField } from '@/lib/cards/feature';
import { type PhoneView, phoneView } from '@/lib/cards/phone';
import { readPlayer } from '@/lib/player/player';
import { type CardFace, screenOf } from './card-face';
import { optionFieldsIn } from './options';
import { hintAskedFor, type Venue } from './venue';

/** Returns only the view, so that no page can reach the game's hidden state. */
export async function loadPhoneGame<State, View, Options>(
  game: CardGame<State, unknown, View, Options>,
  hintFor?: number,
): Promise<PhoneView<View, Options>> {
  const field = phoneGameField(game);
  return phoneView(game, field.in(await readPlayer(await currentPlayer(), [field.name])), hintFor);
}

/** Null if no other game shares this one's card. */
function relatedGames(face: CardFace): ReactNode {
  const games = offeredGames();
  const related = games.filter((game) => leadingGame(game, games) === leadingGame(face, games));
  if (related.length < 2) return null;
  return (
    <nav className="tabs" aria-label="Jeitos de jogar">
      {related.map(({ id, title }) => (
        <a href={`/${id}`} aria-current={id === face.id || undefined} key={id}>{`${title} `}</a>
      ))}
    </nav>
  );
}

/** A card game's own page, where it is played on one phone. */
export const phonePage = (face: CardFace, action: FormAction): ((props: RouteProps) => Promise<ReactNode>) =>
  guardedPage(async ({ query }) => {
    const { decisions, passing, match, options } = await loadPhoneGame(face.game, hintAskedFor(query));
    // A GET stores nothing, so options that came in the address travel in every link until the next move.
    const asked = optionFieldsIn(face, query);
    const chosen = { ...face.optionFields(options), ...asked };
    const forTable = face.choices.flatMap(({ name, only }) => (only ? [] : [[name, chosen[name]]]));
    const venue: Venue = {
      game: face.id,
      path: withQuery(`/${face.id}`, asked),
      // The last card drawn may have ended the round, whose result no side screen may give away.
      query: passing === 'drawn' ? { ...query, ver: undefined } : query,
      action,
      decisions,
      relatedGames: relatedGames(face),
      invite: (fields = Object.fromEntries(forTable)) => <InviteButton game={face.id} options={fields} />,
    };
    const scene = match && { ...match, venue, passing };
    const { content, layout } = scene
      ? await screenOf(face, scene)
      : { content: face.screens.welcome?.(venue), layout: 'play' as const };
    return (
      <Shell
        title={face.title}
        subtitle={scene ? face.subtitle(scene) : undefined}
        accent={face.accent}
        tools={face.tools.map((tool) => ({ ...tool, href: withQuery(tool.href, asked) }))}
        layout={layout}
      >
        {content}
      </Shell>
    );
  });
