import { keyOver, mergePage } from '../support/key-steps';
import { press, type Visit } from './visitor';

export async function siteTour({ look, newPlayer }: Visit): Promise<void> {
  const [ana, other] = [newPlayer(), newPlayer()];
  await look('front page', ana, '/');
  await look('privacy', ana, '/privacidade');
  await look('wrong code', ana, '/mesa?codigo=1');
  await look('expired table', ana, '/mesa/AAAAAAAAAA');
  await look('missing page', ana, '/nada-aqui');
  await look('trouble', ana, '/soletra?falha=unexpected&palavra=nada');
  for (const player of [ana, other]) {
    await press(player, '/trinta-e-um', 'Jogar');
    await press(player, '/trinta-e-um', 'Manter');
  }
  await look('moving', ana, '/levar');
  await look('signing others out', ana, '/levar?ver=desconectar');
  const { path } = await mergePage(other, await keyOver(ana));
  await look('key', ana, '/levar?ver=chave');
  await look('entering', ana, '/entrar');
  await look('another person', ana, '/entrar?ver=outra');
  await look('leaving', ana, '/entrar?ver=sair');
  await look('keeping both', other, path.replace('juntar', 'dois'));
  await look('merging', other, path);
  await look('who is playing', other, '/entrar');
}
