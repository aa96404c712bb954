import 'server-only';
import type { PhoneCommand } from '@/lib/play/phone';
import { playOnPhone } from '@/lib/player/phone-game';
import { cardAction, decisionsIn, pressedButton } from '../_cards/card-action';
import type { CardFace } from '../_cards/card-face';
import { readSeats } from '../_cards/read-seats';
import { act } from '../_server/action';
import { asPlayer } from '../_server/session';
import { withQuery } from '../_text/url';

function readCommand(face: CardFace, form: FormData): PhoneCommand {
  const pressed = pressedButton(form);
  if (pressed === 'ver') return { type: 'look' };
  if (pressed === 'passar') return { type: 'pass-on' };
  if (pressed === 'jogar' && face.quickSeats)
    return { type: 'seat', seats: face.quickSeats, options: face.readOptions(form) };
  return { type: 'move', read: () => face.readMove(form) };
}

export const moveOnPhone = (face: CardFace, form: FormData): Promise<void> =>
  cardAction(form, `/${face.id}`, face.readDraft?.(form), (player, decisions) =>
    playOnPhone(player, face.game, { ...readCommand(face, form), decisions }),
  );

/** The form at `/GAME/jogadores`. */
export function seatOnPhone(face: CardFace, form: FormData): Promise<void> {
  const { fewest, most } = face.game.seatLimits;
  const read = readSeats(form, [fewest, most]);
  const options = face.readOptions(form);
  const back = withQuery(`/${face.id}/jogadores`, { ...read.typed, ...face.optionFields(options) });
  return act(back, async () => {
    if ('fault' in read) return withQuery(back, read.fault);
    const given = { type: 'seat', seats: read.seats, options, decisions: decisionsIn(form) } as const;
    const refusal = await asPlayer(form, (player) => playOnPhone(player, face.game, given));
    return refusal === 'not-allowed' ? back : `/${face.id}`;
  });
}
