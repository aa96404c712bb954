import type { ReactNode } from 'react';
import { Form } from '../forms/form';
import { heldTag, readDevice } from '../server/device';
import { switchPlayer } from './actions';

/** The device's players, and the way to add one. Whoever is chosen goes on to `path`. */
export async function WhoIsPlaying({
  path,
  children,
}: {
  path?: string;
  children?: ReactNode;
}): Promise<ReactNode> {
  const { players, current, visit } = await readDevice();
  if (!current || visit) return null;
  return (
    <section className="panel stack">
      <h2>Quem está jogando?</h2>
      <Form action={switchPlayer} fields={{ volta: path }} className="stack" changesPlayer>
        {players.map((held) => (
          <button
            className="button"
            type="submit"
            name="jogador"
            value={heldTag(held)}
            aria-current={held === current}
            key={heldTag(held)}
          >
            <bdi translate="no">{held.nickname || 'Eu'}</bdi>
          </button>
        ))}
      </Form>
      <form action="/entrar" className="stack">
        {path && <input type="hidden" name="volta" value={path} />}
        <button className="button quiet" type="submit" name="ver" value="outra">
          Outra pessoa
        </button>
      </form>
      {children}
    </section>
  );
}
