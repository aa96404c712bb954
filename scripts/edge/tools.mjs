import { delimiter, dirname } from 'node:path';
import { npm, runStep } from '../setup/commands.mjs';
import { isInstallStale } from '../setup/install.mjs';
import { ensureNode, nodeFrom } from '../setup/other-node.mjs';
import { inProject } from '../setup/project.mjs';

const OLDEST_NODE = '22.19';
const NODE_FOLDER = inProject('edge/.node');

/** The Node that runs Cloudflare's tools, which need a newer one than the site does. */
export const EDGE_NODE = nodeFrom(OLDEST_NODE, NODE_FOLDER);

export const EDGE_ENV = {
  PATH: `${dirname(EDGE_NODE)}${delimiter}${process.env.PATH}`,
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
};

export async function ensureEdgeTools() {
  await ensureNode(OLDEST_NODE, NODE_FOLDER);
  if (!isInstallStale(inProject('edge'))) return;
  await runStep('Installing the edge tools', npm('ci', '--no-audit', '--no-fund'), {
    cwd: inProject('edge'),
    env: EDGE_ENV,
  });
}
