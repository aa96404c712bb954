import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell } from '@/app/_site/frame/shell';
import { type RouteProps, readRequest } from '@/app/_site/server/page';
import { withQuery } from '@/app/_site/text/url';
import { askedVariant } from '../_felt/variant-tabs';
import { CHOICES } from '../words';

export const metadata: Metadata = { title: 'Regras do Blackjack' };

export default async function Rules(props: RouteProps): Promise<ReactNode> {
  const mesa = askedVariant.parse((await readRequest(props)).query.mesa);
  const shortcuts = [
    { shortcut: 'A', label: 'Apostar' },
    ...Object.values(CHOICES),
    { shortcut: 'I', label: 'Dica' },
  ];
  return (
    <Shell title="Blackjack" subtitle="Regras" accent="felt">
      <h2>Chegue mais perto de 21 que a banca, sem passar</h2>
      <ul className="bullets">
        <li>
          Aposte de 10 a 500 fichas, em múltiplos de 10. As fichas não têm valor, e dá para recomeçar quando
          acabam.
        </li>
        <li>Você recebe duas cartas abertas. A banca recebe uma aberta e uma virada.</li>
        <li>
          J, Q e K valem 10. O ás vale 11, ou 1 se 11 estourar. Com o ás valendo 11 a mão é “macia”, como “7
          ou 17”.
        </li>
        <li>
          <b>Pedir</b> traz mais uma carta; <b>Parar</b> encerra a sua vez. Passou de 21, perdeu na hora. Com
          21 você para automaticamente.
        </li>
        <li>A banca vira a carta e compra até ter 17 ou mais. Ela para também no 17 macio.</li>
        <li>
          Se ela estourar, ou você tiver mais pontos, você ganha o que apostou. No empate, a aposta volta.
        </li>
        <li>O sapato tem quatro baralhos e é reembaralhado quando resta menos de um quarto.</li>
      </ul>
      <section className="panel stack">
        <h3>Mesa Clássica</h3>
        <p>É só isso: pedir ou parar. Um 21 com duas cartas é um 21 comum.</p>
      </section>
      <section className="panel stack">
        <h3>Mesa Cassino</h3>
        <ul className="bullets">
          <li>
            <b>Blackjack</b> (21 nas duas primeiras cartas) paga 3 para 2. Com um ás ou um 10 à mostra, a
            banca confere antes se tem o dela.
          </li>
          <li>
            <b>Seguro:</b> contra um ás, custa meia aposta e paga 2 para 1 se a banca tiver blackjack.
          </li>
          <li>
            <b>Dobrar:</b> com duas cartas, dobre a aposta e receba só mais uma. Vale depois de dividir.
          </li>
          <li>
            <b>Dividir:</b> duas cartas de mesmo valor viram duas mãos, até quatro. Ases divididos recebem uma
            carta cada e não se dividem de novo. Um 21 dividido paga 1 para 1.
          </li>
          <li>
            <b>Desistir:</b> como primeira jogada, devolve metade da aposta. Não vale depois de dividir.
          </li>
        </ul>
      </section>
      <section className="stack">
        <h3>Para jogar melhor</h3>
        <p>
          A <b>Dica</b> calcula a melhor jogada pelas cartas que ainda não saíram. O <b>modo treino</b> avalia
          cada decisão sua e guarda os erros no resumo.
        </p>
        <p>
          No modo treino, <b>Contar</b> mostra a contagem Hi-Lo: cada carta de 2 a 6 que sai soma 1, e cada
          10, figura ou ás tira 1. A contagem real divide isso pelos baralhos que faltam; quanto mais alta,
          melhor para você.
        </p>
        <a className="button" href={withQuery('/blackjack/estrategia', { mesa })}>
          Estratégia e calculadora
        </a>
        <p className="soft">{`No teclado: ${shortcuts.map(({ shortcut, label }) => `${shortcut}, ${label.toLowerCase()}`).join('; ')}.`}</p>
      </section>
      <a className="button primary docked" href={withQuery('/blackjack', { mesa })}>
        Jogar
      </a>
    </Shell>
  );
}
