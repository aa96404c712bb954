import type { ReactNode } from 'react';

export function NameField({ typed }: { typed?: string }): ReactNode {
  return (
    <label className="field">
      Seu nome ou apelido
      <input className="input" name="nome" defaultValue={typed} autoComplete="given-name" key={typed} />
    </label>
  );
}
