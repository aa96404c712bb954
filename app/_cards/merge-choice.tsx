import type { ReactNode } from 'react';
import { SIDE_VALUES } from '@/app/_site/forms/merge-sides';
import { count, dayAndMonth } from '@/app/_site/text/format';
import { dayAt } from '@/lib/calendar/day';
import { longerGame, phoneGameField, roundsOnPhone } from '@/lib/cards/feature';
import type { Fields } from '@/lib/store/store';
import type { CardFace } from './card-face';

/** Asks which game to keep, if both players of a merge have one under way. */
export function mergeChoice(
  { game, title, stackUnit }: CardFace,
  keptFields: Fields,
  joiningFields: Fields,
): ReactNode {
  const [kept, joining] = [keptFields, joiningFields].map(phoneGameField(game).in);
  if (!kept || !joining) return null;
  const longer = longerGame(game, kept, joining);
  return (
    <fieldset className="pick" key={game.id}>
      <legend>{`${title}: qual jogo fica?`}</legend>
      {SIDE_VALUES.map(({ side, value, label }) => {
        const saved = { kept, joining }[side];
        const { state, solo, playedAt } = saved;
        const people = game.seats(state).filter(({ bot }) => !bot);
        const [own] = solo === null ? people : game.seats(solo);
        const standing = [
          people.length > 1 && count(people.length, 'pessoa'),
          (people.length <= 1 || solo !== null) && count(own?.stack ?? 0, stackUnit),
        ]
          .filter(Boolean)
          .join(' · ');
        return (
          <label key={side}>
            <input type="radio" name={game.id} value={value} defaultChecked={side === longer} />
            <span>
              <b>{label}</b>{' '}
              <small>{`${count(roundsOnPhone(game, saved), 'rodada')} · ${standing} · ${dayAndMonth(dayAt(playedAt))}`}</small>
            </span>
          </label>
        );
      })}
      <small>O outro é apagado, com tudo o que se ganhou nele.</small>
    </fieldset>
  );
}
