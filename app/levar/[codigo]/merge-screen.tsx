import type { ReactNode } from 'react';
import { cardFace } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { isOffered } from '@/app/_site/server/settings';
import { Styles } from '@/app/_site/styles/styles';
import { count, dayAndMonth } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import type { GameChoice, MergePreview } from '@/app/levar/merge-preview';
import { dayAt, isDay } from '@/lib/calendar/day';
import { roundsIn } from '@/lib/cards/standings';
import { joinDevices } from '../actions';
import { SIDE_VALUES } from '../sides';

const PUZZLES_NAMED = 3;

function Choice({ game, sides, longer }: GameChoice): ReactNode {
  const { title, stackUnit } = cardFace(game.id);
  return (
    <fieldset className="pick">
      <legend>{`${title}: qual jogo fica?`}</legend>
      {SIDE_VALUES.map(({ side, value, label }) => {
        const { state, playedAt } = sides[side];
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

function endingText(ids: string[]): string {
  const named = ids.filter(isDay).sort().reverse().slice(0, PUZZLES_NAMED);
  const others = ids.length - named.length;
  const names = named.map((day) => `o Soletra de ${day === today() ? 'hoje' : dayAndMonth(day)}`);
  if (others > 0) names.push(`${named.length > 0 ? 'mais ' : ''}${count(others, 'desafio')}`);
  return `Juntar os aparelhos encerra ${listOfNames(names)}, que você já encerrou em um deles. As palavras achadas nos dois contam.`;
}

export function MergeScreen({ code, preview }: { code: string; preview: MergePreview }): ReactNode {
  const { choices, ending, sharesTable } = preview;
  return (
    <Shell subtitle="Levar para outro aparelho">
      <Styles sheet="merge" />
      <div>
        <h2>Trazer seu jogo para cá?</h2>
        <p>
          Os dois aparelhos viram um só jogador, com as palavras dos dois. Só continue se foi você quem gerou
          este link.
        </p>
      </div>
      <Form action={joinDevices} fields={{ codigo: code }} className="stack">
        {choices
          .filter(({ game }) => isOffered(game.id))
          .map((choice) => (
            <Choice {...choice} key={choice.game.id} />
          ))}
        {ending.length > 0 && <p className="note">{endingText(ending)}</p>}
        {sharesTable && (
          <p className="note">Na mesa em que os dois se sentaram, fica o lugar que jogou mais.</p>
        )}
        <button className="button primary" type="submit">
          Trazer meu jogo
        </button>
      </Form>
      <a className="button" href="/">
        Agora não
      </a>
    </Shell>
  );
}
