import type { ReactNode } from 'react';
import { alphabetically } from '@/lib/soletra/rules/letters';

export function FoundExtras({ extras }: { extras: string[] }): ReactNode {
  if (extras.length === 0) return null;
  return (
    <section className="panel">
      <h3>{`Extras: ${extras.length}`}</h3>
      <p className="soft">Palavras de verdade que você achou fora da lista. Não valem pontos.</p>
      <p translate="no">{[...extras].sort(alphabetically).join(', ')}</p>
    </section>
  );
}
