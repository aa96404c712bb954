import type { ReactNode } from 'react';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { cardFace } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import type { TableView } from '@/lib/cards/table/view';
import { runTable } from '../actions';

/** What will be played. Each of the host's taps is stored at once, so the guests always read what the host sees. */
export function Choices({ venue, table }: { venue: Venue; table: TableView }): ReactNode {
  const face = cardFace(table.game);
  const chosen = face.optionFields(table.options);
  const choices = face.choices.filter(({ only }) => only !== 'phone');
  if (!table.me?.isHost) {
    return choices.map(({ name, label, values }) => (
      <p key={name}>
        {`${label}: `}
        <b>{values.find(([value]) => value === chosen[name])?.[1]}</b>
      </p>
    ));
  }
  return choices.map(({ name, label, values }) => (
    <Form action={runTable} fields={{ ...moveFields(venue), acao: 'escolher' }} key={name}>
      <fieldset className="choice">
        <legend>{label}</legend>
        {values.map(([value, text]) => (
          <button
            className="button"
            type="submit"
            name={name}
            value={value}
            aria-pressed={value === chosen[name]}
            key={value}
          >
            {`${text} `}
          </button>
        ))}
      </fieldset>
    </Form>
  ));
}
