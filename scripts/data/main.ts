import nextEnv from '@next/env';
import { inProject, PROJECT_ROOT } from '../setup/project.mjs';
import { runDataCommand } from './command';

// The same store as `npm start`, which takes all but its folder from the `.env` files too.
process.env.DATA_DIR ??= '';
nextEnv.loadEnvConfig(PROJECT_ROOT);
await runDataCommand(process.argv.slice(2), inProject('.data'), process.env.INIT_CWD ?? process.cwd());
