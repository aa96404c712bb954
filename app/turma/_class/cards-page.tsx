import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { Fault } from '@/app/_site/frame/parts';
import { PrintButton } from '@/app/_site/frame/print-button';
import { Shell } from '@/app/_site/frame/shell';
import { currentSite } from '@/app/_site/server/store';
import { QrCode } from '@/app/_site/share/qr-code';
import { Styles } from '@/app/_site/styles/styles';
import { count } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { cardKeys } from '@/lib/player/card-players';
import { type Key, keyText } from '@/lib/player/key-words';
import { cardsIn } from '@/lib/turma/roster';
import { type Scene, turmaPath } from '../scene';
import { issue } from './actions';

function Card({
  scene: { origin, roster },
  name,
  words,
}: {
  scene: Scene;
  name: string;
  words: Key;
}): ReactNode {
  return (
    <li className="pupil-card">
      <div>
        <h3>
          <bdi translate="no">{name}</bdi>
        </h3>
        <small>
          <bdi translate="no">{roster.title}</bdi>
        </small>
      </div>
      <QrCode text={`${origin}/entrar#${keyText(words)}`} label={`QR code de ${name}`} />
      <p>
        Abra <b translate="no">{`${origin.replace('https://', '')}/entrar`}</b> e digite:
      </p>
      <p className="card-key" translate="no">
        {words.join(' ')}
      </p>
      <small>Não empreste. Quem organiza a turma vê os seus resultados.</small>
    </li>
  );
}

/** For an organiser who is in charge. With `?membro=` it has that one card. */
export async function cardsPage(scene: Scene): Promise<ReactNode> {
  const { roster, query } = scene;
  const members = cardsIn(roster).filter(({ id }) => !query.membro || String(id) === query.membro);
  const keys = await cardKeys(
    await currentSite(),
    members.map(({ player }) => player),
  );
  const namesWith = (key: 'erased' | null): string[] =>
    members.flatMap(({ name }, at) => (keys[at] === key ? name : []));
  const [missing, erased] = [namesWith(null), namesWith('erased')];
  return (
    <Shell title={roster.title} subtitle="Cartões" layout="wide">
      <Styles sheet="pupil-cards" />
      <div className="stack screen-only">
        <h2>{count(keys.filter(Array.isArray).length, 'cartão', 'cartões')}</h2>
        {query.aviso === 'cartao' && (
          <p className="note" role="status">
            Este é o cartão novo. O antigo não vale mais, e o jogo continua o mesmo.
          </p>
        )}
        {missing.length > 0 && (
          <Form action={issue} fields={{ codigo: roster.id }} className="stack">
            <Fault>{`Falta fazer o cartão de ${listOfNames(missing)}.`}</Fault>
            <button className="button primary" type="submit">
              Terminar os cartões
            </button>
          </Form>
        )}
        {erased.length > 0 && (
          <Fault>{`O jogo de ${listOfNames(erased)} foi apagado. Em Pessoas, termine de remover ou de encerrar a turma.`}</Fault>
        )}
        <p className="soft">
          Imprima em A4 (Ctrl+P) e recorte. Quem tiver um cartão joga como esse aluno, então não projete esta
          página.
        </p>
        <div className="row">
          <a className="button" href={turmaPath(scene, { ver: 'membros' })}>
            Voltar à turma
          </a>
          <PrintButton />
        </div>
      </div>
      <ul className="pupil-cards">
        {members.map(({ id, name }, at) => {
          const words = keys[at];
          return Array.isArray(words) && <Card scene={scene} name={name} words={words} key={id} />;
        })}
      </ul>
    </Shell>
  );
}
