'use client';

import { type ReactNode, useEffect, useState } from 'react';

/** Plain HTTP has no clipboard API, but often still copies a selection. */
async function copy(text: string, textId: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const shown = document.getElementById(textId);
    if (shown) getSelection()?.selectAllChildren(shown);
    return shown !== null && document.execCommand('copy');
  }
}

/**
 * Opens the phone's share sheet, or else copies the text. It is drawn only after hydration, because it needs
 * script.
 */
export function ShareButton({ text, textId }: { text: string; textId: string }): ReactNode {
  const [way, setWay] = useState<'sheet' | 'copy' | null>(null);
  const [feedback, setFeedback] = useState('');
  useEffect(() => setWay(typeof navigator.share === 'function' ? 'sheet' : 'copy'), []);

  async function share(): Promise<void> {
    try {
      if (way === 'sheet') return await navigator.share({ text });
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') return;
    }
    setFeedback(
      (await copy(text, textId)) ? 'Copiado! É só colar.' : 'Não deu para copiar. Selecione o texto e copie.',
    );
  }

  return (
    <>
      {way && (
        <button className="button" type="button" onClick={share}>
          {way === 'sheet' ? 'Compartilhar' : 'Copiar'}
        </button>
      )}
      <p className="soft feedback" aria-live="polite">
        {feedback}
      </p>
    </>
  );
}
