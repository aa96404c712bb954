import type { ReactNode } from 'react';
import { QrCode } from '@/app/_site/share/qr-code';
import { ShareText } from '@/app/_site/share/share-text';
import { isolated } from '@/app/_site/text/names';
import { spacedCode } from '@/lib/share/code';
import type { Scene } from '../scene';

export function Invitation({ scene: { roster, lead, origin, query } }: { scene: Scene }): ReactNode {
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
