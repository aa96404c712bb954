import 'server-only';
import { act } from '@/app/_site/server/action';
import { requireOffered } from '@/app/_site/server/page';
import { asPlayer } from '@/app/_site/server/session';
import { textFor, withQuery } from '@/app/_site/text/url';
import { playOnPhone } from '@/lib/cards/feature';
import type { PhoneCommand } from '@/lib/cards/phone';
import type { Player } from '@/lib/player/player';
import { cardAction, decisionsIn, matchCommand, pressedButton } from './card-action';
import { type CardFace, MOVED_ON } from './card-face';
import { statedOptions } from './options';
import { readSeats } from './read-seats';

const BUTTONS = new Map<string, PhoneCommand>([
  ['ver', { type: 'look' }],
  ['esconder', { type: 'hide' }],
  ['passar', { type: 'pass-on' }],
  ['escolher', { type: 'choose' }],
]);

function readCommand(face: CardFace, form: FormData): PhoneCommand {
  const pressed = pressedButton(form);
  const seats = textFor(face.quickSeats ?? {}, pressed);
  if (seats) return { type: 'seat', seats };
  return BUTTONS.get(pressed) ?? matchCommand(form, () => face.readMove(form));
}

/** Null once the command has had its effect, or else the code of what to tell the player. */
async function send(
  player: Player,
  face: CardFace,
  given: PhoneCommand & { decisions: number },
): Promise<string | null> {
  const refusal = await playOnPhone(player, face.game, given);
  if (refusal === 'already-seated') return null;
  return refusal === 'stale' ? MOVED_ON : refusal;
}

export async function moveOnPhone(face: CardFace, form: FormData): Promise<void> {
  await requireOffered(face.id);
  return cardAction(form, `/${face.id}`, face.readDraft?.(form), (player, decisions) =>
    send(player, face, { ...readCommand(face, form), options: statedOptions(face, form), decisions }),
  );
}

/** The forms at `/GAME/jogadores`: one starts a new match, and the other only mends the names. */
export async function seatOnPhone(face: CardFace, form: FormData): Promise<void> {
  await requireOffered(face.id);
  const { fewest, most } = face.game.seatLimits;
  const read = readSeats(form, [fewest, most]);
  const options = statedOptions(face, form);
  const chosen = options === undefined ? {} : face.optionFields(options);
  const isMending = pressedButton(form) === 'corrigir';
  const back = withQuery(`/${face.id}/jogadores`, {
    ...read.typed,
    ...chosen,
    ver: isMending ? 'nomes' : undefined,
  });
  return act(back, async () => {
    if ('fault' in read) return withQuery(back, read.fault);
    const given: PhoneCommand = isMending
      ? { type: 'rename', names: read.seats.map(({ name }) => name) }
      : { type: 'seat', seats: read.seats, options };
    const refusal = await asPlayer(form, (player) =>
      send(player, face, { ...given, decisions: decisionsIn(form) }),
    );
    return refusal ? withQuery(back, { aviso: refusal }) : `/${face.id}`;
  });
}
