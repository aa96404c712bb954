import type { Metadata } from 'next';
import { z } from 'zod';
import { PlayingCard } from '@/app/_cards/cards';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { Styles } from '@/app/_site/styles/styles';
import { dealingOrder, SHOE_SIZE } from '@/lib/blackjack/rules/shoe';
import { SEED_PATTERN, seedHash } from '@/lib/cards/shuffle';

export const metadata: Metadata = { title: 'Conferir o embaralhamento' };

const discardCount = z.coerce.number().int().min(0).max(SHOE_SIZE).catch(0);

export default guardedPage(async ({ query: { semente = '', descartes } }) => {
  const seed = semente.trim().toLowerCase();
  const isSeed = SEED_PATTERN.test(seed);
  const discards = discardCount.parse(descartes);
  return (
    <Shell title="Blackjack" subtitle="Conferir as cartas" accent="felt">
      <Styles sheet="charts" />
      <p>
        A semente é o código que decide a ordem das cartas. A mesa só a revela quando troca o monte. Com ela,
        você refaz a ordem e confere se foi a mesma do seu jogo.
      </p>
      <form className="stack" action="/blackjack/conferir">
        <label className="field">
          Semente
          <input
            className="input"
            name="semente"
            defaultValue={semente}
            autoComplete="off"
            autoCapitalize="none"
          />
        </label>
        {semente && !isSeed && <Fault>Uma semente tem 64 caracteres, de 0 a 9 e de a até f.</Fault>}
        <button className="button primary" type="submit">
          Refazer a ordem
        </button>
      </form>
      {isSeed && (
        <section className="stack">
          <h2>A ordem das cartas deste monte</h2>
          <p>
            Lacre: <code translate="no">{seedHash(seed)}</code>
          </p>
          <p className="soft">
            O lacre é calculado a partir da semente. Se for igual ao que a mesa mostrou, a ordem não mudou
            durante o jogo. Em cada rodada sai uma carta para cada jogador, a carta aberta da banca, a segunda
            de cada jogador e a carta virada.
            {discards > 0 && ` Depois da ${SHOE_SIZE}ª vêm as cartas já usadas, embaralhadas de novo.`}
          </p>
          <ol className="order mini">
            {dealingOrder({ seed, discards }, SHOE_SIZE + discards).map((card, index) => (
              <li key={index}>
                <PlayingCard card={card} />
              </li>
            ))}
          </ol>
        </section>
      )}
      <a className="button docked" href="/blackjack">
        Voltar à mesa
      </a>
    </Shell>
  );
});
