import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { Shell } from '@/app/_site/frame/shell';
import { worthOf } from '@/lib/batida/rules/rules';
import { THIRTY_ONE_IN_HEARTS } from '../_summary/summary';
import { totalText } from '../words';

export const metadata: Metadata = { title: 'Regras da Batida' };

const EXAMPLES = [THIRTY_ONE_IN_HEARTS, [4, 17, 43], [8, 6, 38], [26, 50, 22]];

export default function Rules(): ReactNode {
  return (
    <Shell title="Batida" subtitle="Regras" accent="wine">
      <h2>Fuja da menor mão</h2>
      <ul className="bullets">
        <li>Jogam de 2 a 9, com um baralho. Cada um tem três cartas e três vidas.</li>
        <li>
          Só somam as cartas do mesmo naipe: o ás vale 11; J, Q e K valem 10; as outras, o seu número. Três
          cartas iguais, a trinca, valem 30½.
        </li>
        <li>
          Na sua vez, escolha <b>Comprar</b> do monte ou <b>Pegar</b> o descarte, e depois <b>Descartar</b>{' '}
          uma carta. A que você pegou não pode voltar na mesma vez.
        </li>
        <li>
          Ou então escolha <b>Bater</b>: os outros jogam mais uma vez, e todos mostram as cartas.
        </li>
        <li>
          A menor mão perde uma vida. No empate, todas as menores perdem, menos a de quem bateu. Quem bate e
          fica com a menor mão, sem empate, perde duas.
        </li>
        <li>Quem faz 31 mostra na hora, e quem não tem 31 perde uma vida.</li>
        <li>Se ninguém bate, a rodada acaba com o monte, ou depois de 20 voltas.</li>
        <li>Vence quem sobrar. Uma rodada que deixaria todos sem vidas é jogada de novo.</li>
      </ul>
      <section className="cloth final" aria-label="Exemplos">
        <ul className="seats showdown">
          {EXAMPLES.map((cards) => (
            <li className="seat-line" key={cards.join()}>
              <Cards cards={cards} /> <b>{totalText(worthOf(cards).total)}</b>
            </li>
          ))}
        </ul>
      </section>
      <p className="soft">
        No teclado: C, comprar; P, pegar; 1 a 4, descartar; B, bater; N, nova rodada; V, ver as cartas; E,
        esconder; I, dica.
      </p>
      <a className="button primary docked" href="/batida">
        Jogar
      </a>
    </Shell>
  );
}
