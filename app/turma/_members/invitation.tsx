import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { QrCode } from '@/app/_site/share/qr-code';
import { ShareText } from '@/app/_site/share/share-text';
import { isolated } from '@/app/_site/text/names';
import { spacedCode } from '@/lib/share/code';
import { runTurma } from '../actions';
import type { Scene } from '../scene';

export function Invitation({ scene: { roster, lead, origin, query } }: { scene: Scene }): ReactNode {
  if (!roster.invitation)
    return (
      <Form action={runTurma} fields={{ codigo: roster.id, acao: 'convidar' }} className="stack">
        <h2>Chame a turma</h2>
        <p>
          O link antigo agora só abre a turma para quem já está nela. Para chamar mais gente, crie um convite.
        </p>
        <button className="button primary" type="submit">
          Criar convite
        </button>
      </Form>
    );
  const invitation = `${origin}/turma/${roster.invitation}`;
  return (
    <section className="stack">
      <h2>Chame a turma</h2>
      {query.aviso === 'trocado' && (
        <p className="note" role="status">
          Este é o novo convite. O antigo não deixa mais ninguém entrar.
        </p>
      )}
      <ShareText
        text={`Entre na turma “${isolated(roster.title)}” e jogue o ${lead.name} de cada dia com a gente!\n${invitation}`}
      />
      <QrCode text={invitation} label="QR code da turma" />
      <p className="turma-code">
        <span className="soft">Ou digite na página inicial o código</span>{' '}
        <b translate="no">{spacedCode(roster.invitation)}</b>
      </p>
    </section>
  );
}
