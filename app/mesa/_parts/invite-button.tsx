import type { ReactNode } from 'react';
import { Form } from '@/app/_components/form';
import { randomToken } from '@/lib/bytes';
import type { TableName } from '@/lib/games/blackjack/rules';
import type { Match } from '@/lib/play/match';
import { openNewTable } from '../actions';

type Props = { game: Match['game']; table?: TableName; label?: string };

export function InviteButton({ game, table, label }: Props): ReactNode {
  return (
    <Form
      action={openNewTable}
      fields={{ jogo: game, mesa: table, rascunho: randomToken() }}
      className={label && 'stack'}
    >
      <button className={label ? 'button primary' : 'button quiet'} type="submit">
        {label ?? 'Jogar com amigos'}
      </button>
    </Form>
  );
}
