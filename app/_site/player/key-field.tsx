'use client';

import { type ReactNode, useEffect, useRef } from 'react';

/** A key's link holds it after the `#`, which never reaches the server. It moves from there into the field. */
export function KeyField({ typed }: { typed?: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function takeFromLink(): void {
      if (!location.hash || !field.current) return;
      const [text = ''] = new URLSearchParams(location.hash.slice(1)).keys();
      field.current.value = text.replaceAll('-', ' ');
      // Deferred until Next's router is listening, or it would put the fragment back with the next action.
      setTimeout(() => history.replaceState(null, '', location.pathname + location.search));
    }
    takeFromLink();
    addEventListener('hashchange', takeFromLink);
    return () => removeEventListener('hashchange', takeFromLink);
  }, []);
  return (
    <label className="field">
      As cinco palavras da sua chave
      <input
        className="input"
        name="chave"
        ref={field}
        defaultValue={typed}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
    </label>
  );
}
