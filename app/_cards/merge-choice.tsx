import type { ReactNode } from 'react';
import { SIDE_VALUES } from '@/app/_site/forms/merge-sides';
import { count, dayAndMonth } from '@/app/_site/text/format';
import { dayAt } from '@/lib/calendar/day';
import { longerGame, phoneGameField } from '@/lib/cards/feature';
import { roundsIn } from '@/lib/cards/standings';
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
        const { state, playedAt } = { kept, joining }[side];
        const people = game.seats(state).filter(({ bot }) => !bot);
        const standing =
          people.length > 1 ? count(people.length, 'pessoa') : count(people[0]?.stack ?? 0, stackUnit);
        return (
          <label key={side}>
            <input type="radio" name={game.id} value={value} defaultChecked={side === longer} />
            <span>
              <b>{label}</b>{' '}
              <small>{`${count(roundsIn(game, state), 'rodada')} · ${standing} · ${dayAndMonth(dayAt(playedAt))}`}</small>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
