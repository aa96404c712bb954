import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { Shell } from '@/app/_site/frame/shell';
import { BONUS_POINTS } from '@/lib/soletra/rules/puzzle';

export const metadata: Metadata = { title: 'Como jogar Soletra' };

const SCORING: [string, string, string | number][] = [
  ['Palavra comum', 'como serena', '1 por letra'],
  ['Palíndromo', 'igual de trás para a frente, como aérea', BONUS_POINTS.palindrome],
  ['Pangrama', 'usa as sete letras', BONUS_POINTS.pangram],
  ['Pangrama perfeito', 'usa as sete, uma vez cada', BONUS_POINTS['perfect-pangram']],
];

export default function HowToPlay(): ReactNode {
  return (
    <Shell title="Soletra" subtitle="Como jogar">
      <section className="panel result">
        <HivePicture letters="ndesaxr" />
        <div className="stack">
          <h2>Sete letras, muitas palavras</h2>
          <p>
            Com estas dá para formar <b translate="no">nada</b> e <b translate="no">serena</b>. Já{' '}
            <b translate="no">seda</b> não vale: falta o N.
          </p>
        </div>
      </section>
      <ul className="bullets">
        <li>Cada palavra tem 4 letras ou mais e sempre usa a letra central.</li>
        <li>Pode repetir letras à vontade.</li>
        <li>Não precisa digitar acentos. O Ç é uma letra à parte.</li>
        <li>Não valem plurais, verbos conjugados nem nomes próprios.</li>
        <li>
          Achou outra palavra que existe, mas não está na lista? É uma extra: não dá pontos, mas conta nas
          estatísticas e no resultado que você compartilha.
        </li>
        <li>
          Empacou? Toque em <b>Pista</b>, sem perder pontos. Em <b>Palavras</b>, toque em uma palavra que
          falta para ver a pista dela, ou em uma que você achou para ver o significado.
        </li>
        <li>Os pontos fazem você subir de nível. Toque na barra para ver quanto pede cada um.</li>
        <li>
          Sai um jogo novo à meia-noite de Brasília: mais leve na segunda, mais puxado no fim de semana.
        </li>
      </ul>
      <table className="scoring">
        <thead>
          <tr>
            <th>Palavra</th>
            <th>Pontos</th>
          </tr>
        </thead>
        <tbody>
          {SCORING.map(([name, meaning, points]) => (
            <tr key={name}>
              <td>
                <b>{name}</b> <div className="soft">{meaning}</div>
              </td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>Encerrar</b> termina o dia e mostra as respostas. No teclado, envie <b>1</b> para encerrar ou{' '}
        <b>2</b> para ver as palavras. Se você só sair da página, o jogo fica guardado.
      </p>
      <a className="button primary docked" href="/soletra">
        Jogar
      </a>
    </Shell>
  );
}
