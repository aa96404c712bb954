import { kvVariables } from '../../lib/store/environment.mjs';
import { SetupError } from './launch.mjs';
import { describeAddresses, requireFreePort } from './network.mjs';
import { asksForHelp, describeOptions, readOptions } from './options.mjs';
import { serve } from './serve.mjs';
import { requireIdleStore, requireSoundStore } from './store-guard.mjs';

/**
 * The site itself knows what its settings may be. It goes on without a wrong one, as it must on a serverless host.
 * Only the site can read KV, so an unfinished import there is found here too.
 * @param {number} port
 */
async function checkHealth(port) {
  const health = await fetch(`http://127.0.0.1:${port}/api/health`);
  const {
    store,
    wrong,
    missing = [],
  } = /** @type {{ store: string, wrong: string[], missing?: string[] }} */ (await health.json());
  if (store === 'half-imported')
    throw new SetupError(
      'The KV database holds an import that did not finish.\n' +
        'Run the same import again to finish it, or import another backup with --force.',
    );
  for (const fault of [...wrong, ...missing.map((name) => `${name} is missing or malformed.`)])
    console.error(`\nWrong setting: ${fault}`);
}

/**
 * What `npm start` and the package's command both do.
 * @param {object} launcher
 * @param {string} launcher.command
 * @param {string} launcher.defaultDataDir
 * @param {(args: string[]) => Promise<void>} [launcher.loadSettings] adds to the environment
 * @param {() => void | Promise<void>} launcher.getReady
 */
export async function runSite({ command, defaultDataDir, loadSettings, getReady }) {
  const args = process.argv.slice(2);
  if (asksForHelp(args)) {
    console.log(describeOptions(command, defaultDataDir));
    return;
  }
  await loadSettings?.(args);
  const options = readOptions(args, process.env, defaultDataDir);
  const usesKv = kvVariables(process.env).isAsked;
  // Checked first, so that a second `npm start` does not rebuild under the site that is running.
  await requireFreePort(options.port);
  if (!usesKv) requireIdleStore(options.dataDir);
  await getReady();
  if (!usesKv) await requireSoundStore(options.dataDir);
  await checkHealth(await serve(options));
  console.log(`\nVaranda is running. Press Ctrl+C to stop it.\n${describeAddresses(options.port)}`);
  console.log(`  Games are kept in:              ${usesKv ? 'the KV database' : options.dataDir}\n`);
}
