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
  const { path } = await press(ana, '/levar', 'Gerar link');
  await look('link for moving', ana, path);
  await look('merging', other, path);
}
