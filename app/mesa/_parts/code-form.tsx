import type { ReactNode } from 'react';

export function CodeForm({ typed }: { typed?: string }): ReactNode {
  return (
    <form className="with-button" action="/mesa">
      <label className="field">
        Tem o código de uma mesa? Ou de turma?
        <input
          className="input"
          name="codigo"
          defaultValue={typed}
          placeholder="ABCDE-12345"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
      </label>
      <button className="button" type="submit">
        Abrir
      </button>
    </form>
  );
}
