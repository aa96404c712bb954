import nextEnv from '@next/env';
import { inProject, PROJECT_ROOT } from '../setup/project.mjs';
import { runDataCommand } from './command';

// The same store as `npm start`, for which Next reads the `.env` files.
nextEnv.loadEnvConfig(PROJECT_ROOT);
await runDataCommand(process.argv.slice(2), inProject('.data'), process.env.INIT_CWD ?? process.cwd());
