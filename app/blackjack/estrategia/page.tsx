import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CalculatorForm } from '@/app/_cards/calculator-form';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { withQuery } from '@/app/_site/text/url';
import { adviseFresh, type HandFault } from '@/lib/blackjack/coach/coach';
import { addMarks } from '@/lib/blackjack/coach/notebook';
import { STUDY_FIELDS, studiesIn } from '@/lib/blackjack/feature';
import type { Variant } from '@/lib/blackjack/rules/rules';
import { readValues } from '@/lib/cards/card';
import { readPlayer } from '@/lib/player/player';
import { bestLabel, ON_AVERAGE, OptionList } from '../_coach/advice';
import { askedVariant, VariantTabs } from '../_felt/variant-tabs';
import { DRILL_PATH } from '../paths';
import { Chart, type MarkAt } from './chart';

export const metadata: Metadata = { title: 'Estratégia do Blackjack' };

const PATH = '/blackjack/estrategia';

const FAULTS: Record<HandFault | 'hand' | 'up', string> = {
  hand: 'Escreva as cartas separadas por vírgula, como 10,6 ou A,7. Valem A, 2 a 10, J, Q e K.',
  up: 'Informe uma carta para a banca: A, 2 a 10, J, Q ou K.',
  'too-few-cards': 'A mão precisa de pelo menos duas cartas.',
  bust: 'Essa mão já passou de 21.',
  impossible: 'O monte não tem tantas cartas iguais.',
};

function answer(variant: Variant, mao: string, banca: string): ReactNode {
  const hand = readValues(mao);
  const [up, ...more] = readValues(banca) ?? [];
  const options = !hand
    ? 'hand'
    : up === undefined || more.length > 0
      ? 'up'
      : adviseFresh(variant, hand, up);
  if (typeof options === 'string') {
    return <Fault>{FAULTS[options]}</Fault>;
  }
  return (
    <section className="panel stack">
      <h2>{`Melhor jogada: ${bestLabel({ options })}`}</h2>
      <p className="soft">{ON_AVERAGE}</p>
      <OptionList options={options} />
      <p className="soft">
        A conta vale para as cartas recém-embaralhadas
        {variant === 'cassino' && ', quando a banca não tem 21 de saída'}.
      </p>
    </section>
  );
}

/** `volta` keeps the variant that the player came with, so that reading the other's chart does not change their game. */
export default guardedPage(async ({ query: { mesa, mao = '', banca = '', volta = mesa ?? 'jogo' } }) => {
  const variant = askedVariant.parse(mesa) ?? 'classica';
  const { practice, felt } = studiesIn(await readPlayer(await currentPlayer(), STUDY_FIELDS));
  // Drills and the challenge are played by the Cassino's rules.
  const markAt: MarkAt = (key) =>
    addMarks(felt.marks[variant][key], variant === 'cassino' ? practice.studies[key] : undefined);
  return (
    <Shell title="Blackjack" subtitle="Estratégia" accent="felt">
      <Styles sheet="charts" />
      <VariantTabs current={variant} path={withQuery(PATH, { mao, banca, volta })} />
      <CalculatorForm
        path={PATH}
        fields={[
          { label: 'Suas cartas', name: 'mao', value: mao, example: '10,6' },
          { label: 'Carta da banca', name: 'banca', value: banca, example: 'A' },
        ]}
      >
        <input type="hidden" name="mesa" value={variant} />
        <input type="hidden" name="volta" value={volta} />
      </CalculatorForm>
      {(mao || banca) && answer(variant, mao, banca)}
      <Chart variant={variant} markAt={markAt} />
      <a className="button" href={DRILL_PATH}>
        Treinar sem apostar
      </a>
      <a className="button" href={withQuery('/blackjack', { mesa: askedVariant.parse(volta) })}>
        Voltar à mesa
      </a>
    </Shell>
  );
});
