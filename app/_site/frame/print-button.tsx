'use client';

import { type ReactNode, useEffect, useState } from 'react';

export function PrintButton(): ReactNode {
  const [hasScript, setScript] = useState(false);
  useEffect(() => setScript(true), []);
  return hasScript ? (
    <button className="button primary" type="button" onClick={() => print()}>
      Imprimir ou salvar em PDF
    </button>
  ) : (
    <p className="note">No menu do navegador, escolha Imprimir ou Compartilhar. Só a folha sai no papel.</p>
  );
}
