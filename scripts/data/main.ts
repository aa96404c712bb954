import { loadEnvFiles } from '../setup/env-files.mjs';
import { launch } from '../setup/launch.mjs';
import { inProject, PROJECT_ROOT } from '../setup/project.mjs';
import { runDataCommand } from './command';

await launch(async () => {
  const [args, defaultDataDir] = [process.argv.slice(2), inProject('.data')];
  loadEnvFiles(PROJECT_ROOT, defaultDataDir, args);
  await runDataCommand(args, defaultDataDir, process.env.INIT_CWD ?? process.cwd());
});
