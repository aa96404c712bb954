import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { Shell } from '@/app/_site/frame/shell';
import { handTotal } from '@/lib/trinta-e-um/rules/rules';
import { PERFECT_HAND } from '../_summary/summary';

export const metadata: Metadata = { title: 'Regras do Trinta e Um' };

const EXAMPLES = [PERFECT_HAND, [0, 13, 47], [39, 26, 9], [13, 0, 26]];

export default function Rules(): ReactNode {
  return (
    <Shell title="Trinta e Um" subtitle="Regras" accent="wine">
      <h2>Três cartas, uma troca, o maior total vence</h2>
      <ul className="bullets">
        <li>Jogam de 2 a 10. A cada rodada, dois baralhos são embaralhados e cada um recebe três cartas.</li>
        <li>As cartas valem o seu número; J, Q e K valem 10. Os naipes não importam, e ninguém “bate”.</li>
        <li>Cada ás vale 1 ou 11: o que der o maior total sem passar de 31.</li>
        <li>
          Na sua vez, escolha <b>Manter</b> a mão ou <b>Trocar</b> uma carta pela do topo do monte, sem ver e
          sem volta.
        </li>
        <li>Mãos e descartes ficam em segredo até todos jogarem.</li>
        <li>O maior total ganha 2 pontos. No empate, cada um ganha 2.</li>
        <li>
          Vence a partida quem chegar primeiro à meta: 10 pontos, se vocês não escolherem outra. Quem chega
          junto divide a vitória.
        </li>
        <li>
          Ao chegar à meta, a partida acaba, e a <b>Revanche</b> começa do zero. Sem meta, dá para encerrar
          depois de qualquer rodada, e vence quem tiver mais pontos.
        </li>
        <li>
          Na mesa de amigos, todos escolhem ao mesmo tempo, a não ser que quem organiza prefira um por vez.
          Cada um tem a sua carta reservada no monte: a pressa não muda nada.
        </li>
      </ul>
      <section className="cloth final" aria-label="Exemplos">
        <ul className="seats showdown">
          {EXAMPLES.map((cards) => (
            <li className="seat-line" style={{ flexBasis: '49%' }} key={cards.join()}>
              <Cards cards={cards} /> <b>{handTotal(cards)}</b>
            </li>
          ))}
        </ul>
      </section>
      <a className="button" href="/trinta-e-um/estrategia">
        Estratégia e calculadora
      </a>
      <p className="soft">
        No teclado: M, manter; 1, 2 ou 3, trocar; N, nova rodada; V, ver as cartas; E, esconder; C, continuar;
        I, dica.
      </p>
      <a className="button primary docked" href="/trinta-e-um">
        Jogar
      </a>
    </Shell>
  );
}
