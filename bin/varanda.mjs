#!/usr/bin/env node
import { requireBuild } from '../scripts/package/require-build.mjs';
import { userDataDir } from '../scripts/package/user-data-dir.mjs';
import { launch } from '../scripts/setup/launch.mjs';
import { runSite } from '../scripts/setup/run-site.mjs';

launch(async () => {
  const args = process.argv.slice(2);
  if (args[0] !== 'export' && args[0] !== 'import')
    return runSite({ command: 'varanda', defaultDataDir: userDataDir(), getReady: requireBuild });
  requireBuild();
  const { runDataCommand } = await import(
    new URL('../content/generated/data-command.mjs', import.meta.url).href
  );
  await runDataCommand(args, userDataDir(), process.cwd());
});
