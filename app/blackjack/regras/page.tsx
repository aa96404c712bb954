import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell } from '@/app/_site/frame/shell';
import { type RouteProps, readRequest } from '@/app/_site/server/page';
import { withQuery } from '@/app/_site/text/url';
import { askedVariant } from '../_felt/variant-tabs';
import { CHOICES } from '../words';

export const metadata: Metadata = { title: 'Regras do Blackjack (Vinte e um)' };

export default async function Rules(props: RouteProps): Promise<ReactNode> {
  const mesa = askedVariant.parse((await readRequest(props)).query.mesa);
  const shortcuts = [
    { shortcut: 'A', label: 'Apostar' },
    ...Object.values(CHOICES),
    { shortcut: 'I', label: 'Dica' },
  ];
  return (
    <Shell title="Blackjack" subtitle="Regras do Vinte e um" accent="felt">
      <h2>Chegue mais perto de 21 que a banca, sem passar</h2>
      <p>Blackjack é o Vinte e um. Você joga contra a banca, que é quem dá as cartas.</p>
      <ul className="bullets">
        <li>
          Aposte de 10 a 500 fichas, de 10 em 10. As fichas não têm valor, e dá para recomeçar quando acabam.
        </li>
        <li>Você recebe duas cartas abertas. A banca recebe uma aberta e uma virada.</li>
        <li>
          J, Q e K valem 10. O ás vale 11, mas passa a valer 1 se a soma for passar de 21: um ás e um 6 valem
          17 ou 7.
        </li>
        <li>
          <b>Pedir</b> traz mais uma carta; <b>Parar</b> encerra a sua vez. Quem passa de 21 “estoura” e perde
          na hora. Com 21 você para automaticamente.
        </li>
        <li>
          A banca vira a carta e compra até ter 17 ou mais. Ela para no 17 mesmo que tenha um ás valendo 11.
        </li>
        <li>
          Se ela estourar, ou você tiver mais pontos, você ganha o que apostou. No empate, a aposta volta.
        </li>
        <li>
          O monte de cartas tem quatro baralhos e é embaralhado de novo quando resta menos de um quarto.
        </li>
      </ul>
      <section className="panel stack">
        <h3>Mesa Clássica</h3>
        <p>É só isso: pedir ou parar. Um 21 com duas cartas é um 21 comum.</p>
      </section>
      <section className="panel stack">
        <h3>Mesa Cassino</h3>
        <ul className="bullets">
          <li>
            <b>Blackjack</b> (21 nas duas primeiras cartas) rende uma vez e meia a aposta: quem apostou 10
            ganha 15. Se a carta aberta da banca é um ás ou vale 10, ela confere antes se tem blackjack.
          </li>
          <li>
            <b>Seguro:</b> quando a banca mostra um ás, você pode pagar mais meia aposta. Se ela tiver
            blackjack, o seguro rende o dobro do que custou; se não, você o perde.
          </li>
          <li>
            <b>Dobrar:</b> com duas cartas, dobre a aposta e receba só mais uma. Vale depois de dividir.
          </li>
          <li>
            <b>Dividir:</b> duas cartas de mesmo valor viram duas mãos, cada uma com a sua aposta. Dá para
            chegar a quatro mãos. Ases divididos recebem uma carta cada e não se dividem de novo. Depois de
            dividir, um 21 é um 21 comum.
          </li>
          <li>
            <b>Desistir:</b> como primeira jogada, você larga a mão e recebe de volta metade da aposta. Não
            vale depois de dividir.
          </li>
        </ul>
      </section>
      <section className="stack">
        <h3>Só ou em grupo</h3>
        <p>
          Quem joga só faz <b>séries de dez mãos</b>: ganhe quantas puder e tente bater o seu recorde. O valor
          da aposta não importa, e empate não é vitória.
        </p>
        <p>
          Em grupo, todos começam com as mesmas fichas. Quando a partida é encerrada, vence quem tiver o
          melhor saldo.
        </p>
      </section>
      <section className="stack">
        <h3>Para jogar melhor</h3>
        <p>
          A <b>Dica</b> calcula a melhor jogada pelas cartas que ainda não saíram. O <b>modo treino</b> avalia
          cada decisão sua e guarda os erros no resumo.
        </p>
        <p>
          Ligue o modo treino em <b>Opções</b>, na mesa. Lá também fica <b>Contar as cartas</b>: cada carta de
          2 a 6 que sai soma 1, e cada 10, figura ou ás tira 1. Contagem alta quer dizer que sobram cartas
          altas, o que é bom para você.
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
