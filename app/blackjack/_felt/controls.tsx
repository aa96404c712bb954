import type { ReactNode } from 'react';
import { MoveButton, MovesForm } from '@/app/_cards/buttons';
import type { Venue } from '@/app/_cards/venue';
import { repeatedBet } from '@/lib/blackjack/rules/game';
import { MIN_BET, STARTING_CHIPS, type Variant } from '@/lib/blackjack/rules/rules';
import type { Choice, Seat } from '@/lib/blackjack/rules/state';
import { CHOICES, chipsText } from '../words';

const CHIPS = [10, 20, 50, 100, 200, 500];

type BettingProps = { venue: Venue; me: Seat; variant: Variant; maySitOut: boolean };

/** A chip bets its value, and the main button repeats the last bet. Opening the field puts it in their place. */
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
  const stake = repeatedBet(me);
  const { aposta, aviso } = venue.query;
  const isRefused = aviso?.startsWith('bet-');
  return (
    <div className="betting" key={venue.decisions}>
      <details open={Boolean(aposta) || isRefused}>
        <summary className="button">Outro valor</summary>
        <MovesForm venue={venue}>
          {variantField}
          <div className="row">
            <input
              className="input bet"
              name="aposta"
              aria-label="Aposta"
              aria-invalid={isRefused || undefined}
              inputMode="numeric"
              autoComplete="off"
              defaultValue={aposta ?? stake}
            />
            <MoveButton name="apostar" look="primary">
              Apostar
            </MoveButton>
          </div>
        </MovesForm>
      </details>
      <MovesForm venue={venue}>
        {variantField}
        <button className="button primary" type="submit" name="aposta" value={stake} aria-keyshortcuts="A">
          {`Apostar ${stake}`}
        </button>{' '}
        {sitOut}
        <div className="bet-chips">
          {CHIPS.filter((chip) => chip <= me.chips).map((chip) => (
            <button
              className={`chip chip-${chip}`}
              type="submit"
              name="aposta"
              value={chip}
              aria-label={`Aposta de ${chip}`}
              key={chip}
            >
              {`${chip} `}
            </button>
          ))}
        </div>
      </MovesForm>
    </div>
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
