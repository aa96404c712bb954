import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { CalculatorForm } from '@/app/_cards/calculator-form';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { readValues, valueText } from '@/lib/cards/card';
import { HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, totalOf } from '@/lib/trinta-e-um/rules/rules';
import { Chances } from '../_felt/chances';

export const metadata: Metadata = { title: 'Estratégia do Trinta e Um' };

const playerCount = z.coerce.number().int().min(MIN_PLAYERS).max(MAX_PLAYERS);

function answer(mao: string, jogadores: string): ReactNode {
  const values = readValues(mao);
  const players = playerCount.safeParse(jogadores).data;
  if (values?.length !== HAND_SIZE)
    return <Fault>Escreva três cartas separadas por vírgula, como A,A,10. Valem A, 2 a 10, J, Q e K.</Fault>;
  if (!players) return <Fault>{`O número de jogadores vai de ${MIN_PLAYERS} a ${MAX_PLAYERS}.`}</Fault>;
  return (
    <section className="panel stack">
      <Chances
        values={values}
        names={values.map(valueText)}
        players={players}
        heading={(text) => <h2>{text}</h2>}
      />
      <p className="soft">{`Sua mão soma ${totalOf(values)}. Um empate conta como uma vitória dividida.`}</p>
    </section>
  );
}

export default guardedPage(async ({ query: { mao = '', jogadores = '4' } }) => (
  <Shell title="Trinta e Um" subtitle="Estratégia" accent="wine">
    <CalculatorForm
      path="/trinta-e-um/estrategia"
      fields={[
        { label: 'Suas cartas', name: 'mao', value: mao, example: 'A,A,10' },
        { label: 'Jogadores', name: 'jogadores', value: jogadores, example: '4' },
      ]}
    />
    {mao && answer(mao, jogadores)}
    <section className="stack">
      <h2>Nem sempre é a menor carta</h2>
      <ul className="bullets">
        <li>
          Com <a href="?mao=A,A,10&jogadores=4">A, A, 10</a>, troque um ás: os dois não cabem valendo 11.
        </li>
        <li>
          Com 8, 10, 10, <a href="?mao=8,10,10&jogadores=2">mantenha contra um adversário</a> e{' '}
          <a href="?mao=8,10,10&jogadores=4">troque o 8 contra três</a>.
        </li>
        <li>Quanto mais cheia a mesa, mais vale arriscar: só o maior total pontua.</li>
      </ul>
    </section>
    <a className="button" href="/trinta-e-um">
      Voltar à mesa
    </a>
  </Shell>
));
