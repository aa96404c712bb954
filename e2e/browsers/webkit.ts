import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { eventually, freePort, startInBackground } from '../support/background';
import { HYDRATION_MARK } from '../support/hydration';
import { type Browser, singleSpaced } from './browser';
import { command, findElement } from './webdriver';

/** The page gets about 640 of these pixels, and the toolbar the rest. */
const PHONE = { width: 360, height: 678 };
const TEXT_FIELD = '//input[not(@type) or @type="text"]';
const IS_HYDRATED = `document.querySelector('${HYDRATION_MARK}') !== null`;
const IS_STILL = "document.getAnimations().every((animation) => animation.playState !== 'running')";

function browserOn(session: string, stopDriver: () => Promise<void>): Browser {
  const evaluate = (expression: string) =>
    command('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });

  const waitUntilReady = () =>
    eventually(async () => {
      // The text browser covers plain forms; here the site's scripts must run.
      assert(await evaluate(IS_HYDRATED), 'The scripts did not take the page over.');
      assert(await evaluate(IS_STILL), 'An animation does not end.');
    });

  /** Tries again while the driver refuses, because new controls ignore taps until they have settled. */
  async function act(xpath: string, action: 'click' | 'clear' | 'value', body?: object) {
    await waitUntilReady();
    await eventually(async () => command('POST', `${await findElement(session, xpath)}/${action}`, body));
  }

  return {
    async open(url) {
      await command('POST', `${session}/url`, { url });
    },
    text: async () => singleSpaced(z.string().parse(await evaluate('document.body.innerText'))),
    async fill(text) {
      await act(TEXT_FIELD, 'clear');
      await act(TEXT_FIELD, 'value', { text });
    },
    press: (label) =>
      act(
        `(//button | //a)[starts-with(normalize-space(), "${label}") or starts-with(@aria-label, "${label}")]`,
        'click',
      ),
    async capture(path) {
      await waitUntilReady();
      const picture = z.string().parse(await command('GET', `${session}/screenshot`));
      writeFileSync(`${path}.png`, picture, 'base64');
      assert.equal(await evaluate('innerWidth'), PHONE.width, 'The window is not as narrow as a phone.');
      assert.equal(
        await evaluate('document.documentElement.scrollWidth > innerWidth'),
        false,
        `${path} scrolls sideways.`,
      );
    },
    close: () => command('DELETE', session).then(stopDriver, stopDriver),
  };
}

/** A home whose theme squeezes the browser's toolbar, which otherwise holds the window wider than a phone. */
function createHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'varanda-webkit-'));
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
  return home;
}

/** WebKitGTK on a virtual screen, in a window the size of a phone. */
export async function startWebKit(): Promise<Browser> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const home = createHome();
  const driver = startInBackground(
    { file: 'xvfb-run', args: ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`] },
    { env: { ...process.env, HOME: home, TMPDIR: home, XDG_CONFIG_HOME: join(home, '.config') } },
  );
  async function stopDriver() {
    await driver.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    await eventually(() => command('GET', `${address}/status`));
    const created = await command('POST', `${address}/session`, { capabilities: {} });
    const session = `${address}/session/${z.object({ sessionId: z.string() }).parse(created).sessionId}`;
    await command('POST', `${session}/window/rect`, PHONE);
    return browserOn(session, stopDriver);
  } catch (cause) {
    await stopDriver();
    throw new Error(`WebKit did not start:\n${driver.log}`, { cause });
  }
}
