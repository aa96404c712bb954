import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Venue } from '@/app/_cards/venue';
import { BET_STEP, MIN_BET, STARTING_CHIPS, type Variant } from '@/lib/blackjack/rules/rules';
import type { Choice, Seat } from '@/lib/blackjack/rules/state';
import { CHOICES, chipsText } from '../words';
import { BetField } from './bet-field';

const CHIPS = [10, 20, 50, 100, 200, 500];

type BettingProps = { venue: Venue; me: Seat; variant: Variant; maySitOut: boolean };

export function BettingControls({ venue, me, variant, maySitOut }: BettingProps): ReactNode {
  const sitOut = maySitOut && <MoveButton name="pular">Ficar fora</MoveButton>;
  const variantField = !venue.friends && <input type="hidden" name="mesa" value={variant} />;
  if (me.chips < MIN_BET) {
    return (
      <MovesForm venue={venue}>
        {variantField}
        <p className="note">Acabaram as fichas. Acontece!</p>
        <div className="row extras">
          <MoveButton
            name="recomecar"
            look="primary"
          >{`Recomeçar com ${chipsText(STARTING_CHIPS)}`}</MoveButton>
          {sitOut}
        </div>
      </MovesForm>
    );
  }
  const affordable = Math.min(me.lastBet, me.chips - (me.chips % BET_STEP));
  const { aposta, aviso } = venue.query;
  return (
    <MovesForm venue={venue}>
      {variantField}
      <BetField
        initial={aposta ?? String(affordable)}
        chips={CHIPS.filter((chip) => chip <= me.chips)}
        isRefused={Boolean(aviso?.startsWith('bet-'))}
      >
        <MoveButton name="apostar" look="primary" shortcut="A">
          Apostar
        </MoveButton>
        {sitOut}
      </BetField>
    </MovesForm>
  );
}

const MAIN_CHOICES: Choice[] = ['hit', 'stand', 'decline', 'insure'];
const RARE_CHOICES: Choice[] = ['double', 'split', 'surrender'];

export function ChoiceButtons({ choices }: { choices: Choice[] }): ReactNode {
  const buttons = (wanted: Choice[], look?: 'primary'): ReactNode[] =>
    wanted
      .filter((choice) => choices.includes(choice))
      .map((choice) => (
        <MoveButton name={CHOICES[choice].name} shortcut={CHOICES[choice].shortcut} look={look} key={choice}>
          {CHOICES[choice].label}
        </MoveButton>
      ));
  const rare = buttons(RARE_CHOICES);
  return (
    <>
      <div className="row tall">{buttons(MAIN_CHOICES, 'primary')}</div>
      {rare.length > 0 && <div className="row">{rare}</div>}
    </>
  );
}
