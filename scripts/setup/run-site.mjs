import { describeAddresses, requireFreePort } from './network.mjs';
import { describeOptions, readOptions } from './options.mjs';
import { serve } from './serve.mjs';

/**
 * The site itself knows what its settings may be. It goes on without a wrong one, as it must on a serverless host.
 * @param {number} port
 */
async function reportWrongSettings(port) {
  const health = await fetch(`http://127.0.0.1:${port}/api/health`);
  const { wrong, missing = [] } = /** @type {{ wrong: string[], missing?: string[] }} */ (
    await health.json()
  );
  for (const fault of [...wrong, ...missing.map((name) => `${name} is missing or malformed.`)])
    console.error(`\nWrong setting: ${fault}`);
}

/**
 * What `npm start` and the package's command both do.
 * @param {{ command: string, defaultDataDir: string, getReady: () => void | Promise<void> }} launcher
 */
export async function runSite({ command, defaultDataDir, getReady }) {
  const options = readOptions(process.argv.slice(2), process.env, defaultDataDir);
  if (options === 'help') {
    console.log(describeOptions(command, defaultDataDir));
    return;
  }
  // Checked first, so that a second `npm start` does not rebuild under the site that is running.
  await requireFreePort(options.port);
  await getReady();
  await reportWrongSettings(await serve(options));
  const usesKv = process.env.KV_REST_API_URL?.trim() || process.env.KV_REST_API_TOKEN?.trim();
  console.log(`\nVaranda is running. Press Ctrl+C to stop it.\n${describeAddresses(options.port)}`);
  console.log(`  Games are kept in:              ${usesKv ? 'the KV database' : options.dataDir}\n`);
}
