// CPU time per request, as the kernel counts it for the whole workerd process. That includes the local
// asset router and HTTP handling, so it is an upper bound on what Cloudflare would bill.
import { readFileSync } from 'node:fs';
import { FormClient } from '@/e2e/support/form-client';
import { DEFAULT_NOW } from '@/e2e/support/now';
import { dayAt } from '@/lib/calendar/day';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { startWorkerd } from './workerd';

const WARM_UP = 100;
const REQUESTS = 200;
const MS_PER_TICK = 10;

if (process.platform !== 'linux') throw new Error('Measuring CPU time needs Linux.');

const workerd = await startWorkerd();
const [pid] = readFileSync(`/proc/${workerd.parentPid}/task/${workerd.parentPid}/children`, 'utf8').split(
  ' ',
);

function cpuMs(): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

async function measure(name: string, request: () => Promise<Response>, times = REQUESTS): Promise<void> {
  const repeat = async (count: number): Promise<void> => {
    for (let done = 0; done < count; done++) {
      const response = await request();
      await response.arrayBuffer();
      if (response.status >= 400) throw new Error(`${name} answered ${response.status}.`);
    }
  };
  await repeat(Math.min(WARM_UP, times - 1));
  const before = cpuMs();
  await repeat(times);
  console.log(`${name.padEnd(28)} ${((cpuMs() - before) / times).toFixed(1)} ms of CPU a request`);
}

try {
  const player = new FormClient(workerd.url);
  await measure('first request of an isolate', () => player.request('/soletra'), 1);
  const [palavra = ''] = dailyPuzzle(dayAt(Date.parse(DEFAULT_NOW))).words;
  const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra });
  await player.press(await player.open('/blackjack'), 'Apostar');
  for (const path of ['/trinta-e-um', '/batida']) await player.press(await player.open(path), 'Jogar');
  for (const path of ['/', '/soletra', '/blackjack', '/trinta-e-um', '/batida'])
    await measure(`GET ${path}`, () => player.request(path));
  await measure('POST a word', () =>
    new FormClient(workerd.url).request('/soletra', {
      method: 'POST',
      body: page.form('Enviar', { palavra }),
    }),
  );
  await measure('GET a fixed poster', () => player.request('/previa/soletra'), 20);
  const [, result] = /\/r\/(\w+)/.exec((await player.open('/soletra?ver=compartilhar')).html) ?? [];
  await measure("GET a result's first picture", () => player.request(`/previa/${result}`), 1);
} finally {
  await workerd.stop();
}
