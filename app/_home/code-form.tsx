import type { ReactNode } from 'react';
import { offeredFaces, viewersGames } from '@/app/_faces';

export async function CodeForm({ typed }: { typed?: string }): Promise<ReactNode> {
  const [first, ...others] = offeredFaces(await viewersGames())
    .flatMap(({ codeNoun }) => codeNoun ?? [])
    .reverse();
  if (!first) return null;
  return (
    <form className="with-button" action="/mesa">
      <label className="field">
        {[`Tem o código de uma ${first}?`, ...others.map((noun) => `Ou de ${noun}?`)].join(' ')}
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
