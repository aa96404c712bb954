import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { Query } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { openNewTable } from '../actions';

type Props = { game: string; options?: Query; label?: string };

export function InviteButton({ game, options, label }: Props): ReactNode {
  return (
    <Form
      action={openNewTable}
      fields={{ ...options, jogo: game, rascunho: randomToken() }}
      className={label && 'stack'}
    >
      <button className={label ? 'button primary' : 'button quiet'} type="submit">
        {label ?? 'Jogar com amigos'}
      </button>
    </Form>
  );
}
