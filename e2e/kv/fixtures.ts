import { type Bridge, REPLICA_LAG_MS, startBridge } from '@/e2e/bridge/bridge';
import { DEAL_ENV } from '../support/deals';
import { playerAt } from '../support/players';
import { type Site, startSite } from '../support/site';
import { test as base } from '../support/test';

export { expect } from '../support/test';

/** Two instances of the site on one Redis, whose replica lags. */
export const test = base.extend<{ mended: undefined }, { bridge: Bridge; sites: Site[] }>({
  bridge: [
    async ({ browserName: _ }, use) => {
      const bridge = await startBridge(REPLICA_LAG_MS);
      await use(bridge);
      await bridge.stop();
    },
    { scope: 'worker' },
  ],
  sites: [
    async ({ bridge }, use) => {
      const env = { ...bridge.env, ...DEAL_ENV };
      const sites = await Promise.all([startSite({ env }), startSite({ env })]);
      // A first move loads an instance's code and makes the site's secret, which no test should count.
      for (const player of sites.map(playerAt)) await player.press(await player.open('/soletra'), 'Enviar');
      await use(sites);
      await Promise.all(sites.map((site) => site.stop('SIGKILL')));
    },
    { scope: 'worker' },
  ],
  mended: [
    async ({ bridge }, use) => {
      await use(undefined);
      bridge.fault = () => null;
      bridge.replica.lagMs = REPLICA_LAG_MS;
    },
    { auto: true },
  ],
});
