import type { Metadata } from 'next';
import { Form } from '@/app/_site/forms/form';
import { MessagePage } from '@/app/_site/frame/message-page';
import { guardedPage, missingPage } from '@/app/_site/server/page';
import { sendReport } from '../../_author/actions';
import { openPuzzle, puzzlePath } from '../../_puzzle/paths';

export const metadata: Metadata = { title: 'Denunciar um desafio', robots: { index: false } };

export default guardedPage(async ({ params: { dia = '' }, query }) => {
  const source = await openPuzzle(dia);
  if (source.day !== null) missingPage();
  const isSent = query.aviso === 'enviada';
  return (
    <MessagePage title={isSent ? 'Denúncia enviada' : 'Denunciar este desafio?'}>
      {isSent ? (
        <p>Obrigado por avisar. Ela fica guardada para quem cuida do site, sem o seu nome.</p>
      ) : (
        <>
          <p>
            <bdi translate="no">{`“${source.title}”`}</bdi> foi feito por um jogador, e não pelo site. Se ele
            ofende ou expõe alguém, avise. Quem o criou não fica sabendo.
          </p>
          <Form action={sendReport} fields={{ dia }} className="stack">
            <button className="button danger" type="submit">
              Denunciar
            </button>
          </Form>
        </>
      )}
      <a className="button" href={puzzlePath(dia)}>
        Voltar ao jogo
      </a>
    </MessagePage>
  );
});
