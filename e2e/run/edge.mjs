import { buildWorker } from '../../scripts/edge/worker.mjs';
import { node, runStep } from '../../scripts/setup/commands.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { runBrowserTests } from './playwright.mjs';

launch(async () => {
  await buildWorker();
  await runBrowserTests('edge');
  await runStep("Measuring the worker's CPU time", node('--import', 'tsx', 'e2e/edge/cpu.ts'));
});
