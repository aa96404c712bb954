import { fork } from 'node:child_process';
import { once } from 'node:events';
import { EDGE_ENV, EDGE_NODE } from '../../scripts/edge/tools.mjs';
import { inProject } from '../../scripts/setup/project.mjs';
import { startBridge } from '../bridge/bridge';
import { DEAL_ENV } from '../support/deals';
import { CLOCK_ENV } from '../support/now';
import { OWNER_ENV } from '../support/owner';

export type Workerd = { url: string; parentPid: number; stop(): Promise<void> };

/** The built worker on real workerd, with a Redis of its own. */
export async function startWorkerd(): Promise<Workerd> {
  const bridge = await startBridge();
  const parent = fork(
    inProject('edge/serve.mjs'),
    [JSON.stringify({ ...bridge.env, ...OWNER_ENV, ...CLOCK_ENV, ...DEAL_ENV })],
    {
      execPath: EDGE_NODE,
      execArgv: [],
      env: { ...process.env, ...EDGE_ENV },
    },
  );
  const exited = once(parent, 'exit');
  const [url] = await Promise.race([once(parent, 'message'), exited]);
  if (typeof url !== 'string' || !parent.pid) throw new Error('workerd did not start.');
  return {
    url,
    parentPid: parent.pid,
    async stop() {
      parent.disconnect();
      await exited;
      await bridge.stop();
    },
  };
}
