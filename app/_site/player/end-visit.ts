import 'server-only';
import { leaveDevice } from '@/lib/player/devices';
import { dropVisit, readDevice } from '../server/device';
import { report } from '../server/report';
import { currentSite } from '../server/store';

/** The cookie goes even if the store fails, so that a visitor can always leave. The credential then runs out. */
export async function endVisit(): Promise<void> {
  const { visit } = await readDevice();
  await dropVisit();
  if (visit) await leaveDevice({ ...(await currentSite()), cookie: visit.cookie }).catch(report);
}

/** Where to go once a player is off the device. The front page would show the game of whoever remains. */
export const afterLeaving = async (aviso: 'saiu' | 'apagado' | 'nada'): Promise<string> =>
  `${(await readDevice()).current ? '/entrar' : '/'}?aviso=${aviso}`;
