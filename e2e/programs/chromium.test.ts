import { expect, test, vi } from 'vitest';
import { ensureChromium, findChromium, type Machine } from './chromium.mjs';

const OWN = '/cache/playwright/chrome';
const DEBIAN = '/usr/bin/chromium';

/** Its download and its package both fail, unless `gets` names what they bring. */
function machineWith(programs: string[], gets: { download?: string; package?: string } = {}): Machine {
  const runnable = new Set<string | undefined>(programs);
  return {
    env: { PATH: '/bin:/usr/bin' },
    platform: 'linux',
    playwrightPath: OWN,
    canRun: (path) => runnable.has(path),
    download: vi.fn(async () => runnable.add(gets.download)),
    installPackage: vi.fn(async () => runnable.add(gets.package)),
  };
}

test("the setting comes first, then PATH, then Playwright's own", () => {
  const machine = machineWith(['/opt/mine', DEBIAN, OWN]);
  expect(findChromium({ ...machine, env: { ...machine.env, CHROMIUM_PATH: '/opt/mine' } })).toBe('/opt/mine');
  expect(findChromium(machine)).toBe(DEBIAN);
  expect(findChromium({ ...machine, env: {} })).toBe(OWN);
});

test('a wrong setting is an error, not a reason to use another browser', () => {
  const machine = { ...machineWith([OWN]), env: { CHROMIUM_PATH: '/opt/typo' } };
  expect(() => findChromium(machine)).toThrow('CHROMIUM_PATH is "/opt/typo"');
});

test('PATH is read the Windows way on Windows', () => {
  const machine = machineWith(['D:\\Chrome\\chrome.exe']);
  const env = { PATH: 'C:\\Windows;D:\\Chrome' };
  expect(findChromium({ ...machine, platform: 'win32', env })).toBe('D:\\Chrome\\chrome.exe');
});

test('nothing is fetched when there is a Chromium', async () => {
  const machine = machineWith([DEBIAN]);
  expect(await ensureChromium(machine)).toBe(DEBIAN);
  expect(machine.download).not.toHaveBeenCalled();
  expect(machine.installPackage).not.toHaveBeenCalled();
});

test('the download is tried before the package', async () => {
  const machine = machineWith([], { download: OWN, package: DEBIAN });
  expect(await ensureChromium(machine)).toBe(OWN);
  expect(machine.installPackage).not.toHaveBeenCalled();
});

test('the package follows a failed download', async () => {
  expect(await ensureChromium(machineWith([], { package: DEBIAN }))).toBe(DEBIAN);
});

test.each([
  ['root', machineWith([])],
  ['another user', { ...machineWith([]), installPackage: undefined }],
])('when nothing works, %s is told what to install', async (_, machine) => {
  await expect(ensureChromium(machine)).rejects.toThrow(/apt-get install chromium.*CHROMIUM_PATH/s);
});
