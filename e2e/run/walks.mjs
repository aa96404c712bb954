import { ensureInstalled } from '../../scripts/setup/install.mjs';
import { launch } from '../../scripts/setup/launch.mjs';
import { runBrowserTests } from './playwright.mjs';

launch(async () => {
  await ensureInstalled();
  await runBrowserTests('walks');
});
