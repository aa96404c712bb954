import 'server-only';
import { z } from 'zod';
import { act, readForm, typedText } from '@/app/_site/server/action';
import { asPlayer } from '@/app/_site/server/session';
import { type Query, withQuery } from '@/app/_site/text/url';
import type { MatchCommand } from '@/lib/cards/match';
import type { Player } from '@/lib/player/player';
import { MOVED_ON } from './card-face';

const counter = z.object({
  jogada: z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number)
    .catch(-1),
});

export const decisionsIn = (form: FormData): number => readForm(form, counter).jogada;

export const pressedButton = (form: FormData): string =>
  readForm(form, z.object({ acao: typedText(20) })).acao;

/** Every game's match is ended and played again by the same two buttons. */
export function matchCommand(form: FormData, read: (game: string) => unknown): MatchCommand {
  const pressed = pressedButton(form);
  if (pressed === 'encerrar') return { type: 'end' };
  return pressed === 'revanche' ? { type: 'rematch' } : { type: 'move', read };
}

/** Runs a card form's command and redirects. After a stale form it shows the current game and drops what was typed. */
export function cardAction(
  form: FormData,
  path: string,
  draft: Query | undefined,
  play: (player: Player, decisions: number) => Promise<string | null>,
): Promise<void> {
  const back = withQuery(path, draft ?? {});
  return act(back, async () => {
    const decisions = decisionsIn(form);
    const refusal = decisions < 0 ? 'not-allowed' : await asPlayer(form, (player) => play(player, decisions));
    if (refusal === MOVED_ON) return withQuery(path, { aviso: refusal });
    return refusal && refusal !== 'stale' ? withQuery(back, { aviso: refusal }) : path;
  });
}
