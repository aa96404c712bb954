import { buildWorker } from '../../scripts/edge/worker.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { runBrowserTests } from './playwright.mjs';

launch(async () => {
  await buildWorker();
  await runBrowserTests('edge');
});
