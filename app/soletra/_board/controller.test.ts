// The controller and the outbox play against the real words endpoint and rules, on a memory store.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { POST } from '@/app/api/soletra/palavras/route';
import { memoryStore } from '@/e2e/support/memory-store';
import { addDays, startOfDay } from '@/lib/calendar/day';
import { FEATURES } from '@/lib/features';
import { createPuzzle, deletePuzzle } from '@/lib/soletra/custom/authoring';
import { takeDownPuzzle } from '@/lib/soletra/custom/record';
import { playSittings } from '@/lib/soletra/play';
import { notesOn, readStatistics } from '@/lib/soletra/progress';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { sealPuzzle } from '@/lib/soletra/rules/sealed';
import { outlineOf, wordsOf } from '@/lib/soletra/rules/view';
import { sealedRealWords } from '@/lib/soletra/words/extras';
import { dailySource, gameOn } from '@/lib/soletra/words/source';
import { createOutbox } from '../_outbox/outbox';
import { openPhone } from '../_outbox/phone';
import { createBoard } from './controller';

const server = vi.hoisted(() => ({ store: undefined, cookie: '', queue: Promise.resolve() }));
const player = (cookie = server.cookie) => ({ store: server.store, features: FEATURES, cookie });

vi.mock('server-only', () => ({}));
vi.mock('@/app/_site/server/store', () => ({ siteStore: async () => server.store }));
vi.mock('@/app/_site/server/session', () => ({
  hasCookie: async () => true,
  asPlayer: (_form, work) => work(player()),
}));

const DAY = '2026-12-25';
const NOON = Date.parse('2026-12-25T15:00:00Z');
const DAY_MS = 86_400_000;
const [ANA, BIA] = ['A'.repeat(22), 'B'.repeat(22)];
const source = dailySource(DAY);
const answers = answersOf(source.puzzle);
const [first, second, third] = answers;
const { letters } = source.puzzle;
const DICTIONARY = sealedRealWords(letters).join(' ');
const EXTRA = 'ululado';

const pass = (ms = 50) => vi.advanceTimersByTimeAsync(ms);
const sit = async (cookie, ...moves) =>
  playSittings(player(cookie), [{ source, plays: moves.map((move) => ({ move })) }]);
const stored = async (cookie = ANA) => (await sit(cookie)).puzzles.get(DAY).game.progress;

function reset() {
  vi.clearAllTimers();
  vi.setSystemTime(NOON);
  server.store = memoryStore();
}
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  reset();
});
afterEach(() => vi.useRealTimers());

/** One request at a time, since the cookie is shared with the mocks. */
function deliver(cookie, fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const reply = server.queue.then(async () => {
    server.cookie = cookie;
    return (await POST({ formData: async () => form })).text();
  });
  server.queue = reply;
  return reply;
}

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const NETWORKS = {
  good: (send) => send(),
  cut: () => Promise.reject(),
  hanging: () => new Promise(() => {}),
  lost: (send) => send().then(() => Promise.reject()),
  late: (send) => send().then((reply) => wait(7000).then(() => reply)),
  repeated: (send) => send().then(send),
  nonsense: async () => '{"error":"x"}',
};

function newDevice(cookie = ANA, items = {}) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  };
  return { cookie, items, storage, network: NETWORKS.good };
}

async function openTab(device, { isCopy = false, ...changes } = {}) {
  const { playerTag, puzzles } = await sit(device.cookie);
  const game = isCopy ? gameOn(source, undefined) : puzzles.get(DAY).game;
  const page = {
    id: DAY,
    sealed: sealPuzzle(outlineOf(game), game.answers),
    playerTag: isCopy ? '' : playerTag,
    words: wordsOf(game),
    notes: notesOn(source, game),
    now: Date.now(),
    dayEndsAt: startOfDay(addDays(DAY, 1)),
    isDaily: true,
    initial: { draft: '', order: '123456', notice: null, isListing: false, item: '' },
    ...changes,
  };
  let isOpen = true;
  const clock = {
    now: () => Date.now(),
    after(ms, run) {
      const timer = setTimeout(() => isOpen && run(), ms);
      return () => clearTimeout(timer);
    },
  };
  const post = (fields, signal) =>
    new Promise((resolve, reject) => {
      signal.onabort = reject;
      device
        .network(() => deliver(device.cookie, fields))
        .then(
          (reply) => isOpen && resolve(reply),
          () => isOpen && reject(),
        );
    });
  const phone = openPhone(() => device.storage);
  const outbox = createOutbox(phone, clock, post);
  const screens = [];
  const board = createBoard(page, {
    outbox,
    isCopy,
    canLeave: () => false,
    download: () => (device.network === NETWORKS.cut ? Promise.reject() : Promise.resolve(DICTIONARY)),
    openScreen: (screen) => screens.push(screen),
  });
  const press = (name = '', value = '') => board.dispatch({ type: 'press', name, value });
  return {
    ...board,
    phone,
    outbox,
    screens,
    press,
    send(word) {
      board.dispatch({ type: 'edit', text: word });
      press();
      return board.state().notice;
    },
    leave() {
      outbox.sendNow();
      isOpen = false;
    },
  };
}

/** A player who has one word saved. */
async function begin() {
  await sit(ANA, { type: 'guess', typed: first.key, today: DAY });
  const device = newDevice();
  const tab = await openTab(device);
  await pass();
  return { device, tab };
}

test('every praised word reaches the store, whatever the network, tabs, devices and clock do', async () => {
  const step = fc.record({
    tab: fc.nat(2),
    act: fc.constantFrom(
      ...'word word word word network network reload copy wait return clue midnight'.split(' '),
    ),
    pick: fc.nat(1000),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
      reset();
      await sit(ANA, { type: 'guess', typed: first.key, today: DAY });
      const [phone, laptop] = [newDevice(), newDevice()];
      const devices = [phone, phone, laptop];
      const tabs = [await openTab(phone), await openTab(phone), await openTab(laptop)];
      const praised = new Map(devices.map((device) => [device, new Set([first.text])]));
      for (const { tab: at, act, pick } of steps) {
        const [tab, device] = [tabs[at], devices[at]];
        if (act === 'word') {
          const { key, text } = answers[pick % 12];
          const isNew = !praised.get(device).has(text);
          if (tab.send(key).tone !== 'refused') expect(isNew, 'praised twice').toBe(true);
          praised.get(device).add(text);
        } else if (act === 'network') device.network = Object.values(NETWORKS)[pick % 7];
        else if (act === 'wait') await pass(pick * 12);
        else if (act === 'return') tab.dispatch({ type: 'return' });
        else if (act === 'clue') tab.press('pista', String(pick % 12));
        else if (act === 'midnight') vi.setSystemTime(Math.max(Date.now(), NOON + DAY_MS));
        else {
          tab.leave();
          tabs[at] = await openTab(device, { isCopy: act === 'copy' });
        }
        if (pick % 2) await pass(1);
        for (const [index, one] of tabs.entries()) {
          one.dispatch({ type: 'storage' });
          expect(one.state().words.found).toEqual(expect.arrayContaining([...praised.get(devices[index])]));
        }
      }
      for (const device of devices) device.network = NETWORKS.good;
      await pass(90_000);
      const all = [...new Set([...praised.values()].flatMap((words) => [...words]))].sort();
      expect([...(await stored()).found].sort()).toEqual(all);
      for (const tab of tabs) {
        tab.dispatch({ type: 'return' });
        await pass();
        expect([...tab.state().words.found].sort()).toEqual(all);
        expect([tab.phone.waiting(), tab.phone.kept().losses]).toEqual([[], undefined]);
      }
    }),
    { numRuns: 30 },
  );
});

test('a word is judged at once, and words leave together a few seconds later', async () => {
  const { tab, device } = await begin();
  device.network = vi.fn(NETWORKS.good);
  expect(tab.send(second.key).text).toContain(`+${second.points} pontos`);
  expect(tab.send(EXTRA).tone).toBe('extra');
  expect(tab.send('').tone, 'a double tap keeps the good news').toBe('extra');
  tab.press('letra', 'a');
  await pass(9000);
  expect(device.network).toHaveBeenCalledOnce();
  expect(await stored()).toMatchObject({ found: [first.text, second.text], extras: [EXTRA] });
  expect([tab.state().unsaved, tab.draft()]).toEqual([0, 'a']);
});

test('a refused word stays to be mended, and the next letter starts a new one', async () => {
  const { tab } = await begin();
  tab.send(first.key);
  expect([tab.draft(), tab.state().refused]).toEqual([first.key, first.key]);
  tab.press('letra', 'a');
  expect([tab.draft(), tab.state().refused]).toEqual(['a', '']);
});

test.each(['{"error":"x"}', '<html>', 'null', '', '{"verdicts":{}}', '{"trouble":"unavailable"}'])(
  'the reply %j gives a notice and a retry',
  async (reply) => {
    const { tab, device } = await begin();
    tab.send(second.key);
    device.network = async () => reply;
    tab.press('comando', '?');
    await pass();
    expect(tab.state()).toMatchObject({ failure: 'server', unsaved: 1, notice: { tone: 'waiting' } });
    device.network = NETWORKS.good;
    await pass(1100);
    expect(tab.state()).toMatchObject({ failure: undefined, unsaved: 0, notice: null });
    tab.press('comando', '?');
    await pass();
    expect(tab.screens).toEqual(['dicas']);
  },
);

test('a tap behind a stalled request says so and gives up, and the request is sent again', async () => {
  const { tab, device } = await begin();
  device.network = NETWORKS.hanging;
  tab.send(second.key);
  tab.press('comando', '1');
  await pass(500);
  expect(tab.state().notice.text).toBe('Só um instante…');
  await pass(5000);
  expect(tab.state().notice.text).toBe('Sem conexão.');
  device.network = NETWORKS.good;
  await pass(6000);
  expect([tab.state().unsaved, tab.screens]).toEqual([0, []]);
});

test('words typed before another device ended the day count, and later ones are reported', async () => {
  const { tab, device } = await begin();
  device.network = NETWORKS.cut;
  tab.send(second.key);
  await pass(120_000);
  await sit(ANA, { type: 'quit', at: Date.now() });
  await pass(120_000);
  tab.send(third.key);
  device.network = NETWORKS.good;
  await pass(16_000);
  expect(tab.state()).toMatchObject({
    words: { found: [first.text, second.text], ended: true },
    refreshes: 1,
  });
  expect(tab.phone.kept().losses).toEqual(['ended']);
});

test('a word found offline keeps its date, though another device finds it the next day', async () => {
  const device = newDevice();
  const tab = await openTab(device, { playerTag: '' });
  device.network = NETWORKS.cut;
  tab.send(first.key);
  await pass();
  vi.setSystemTime(NOON + DAY_MS);
  await sit(ANA, { type: 'guess', typed: first.key, today: addDays(DAY, 1) });
  device.network = NETWORKS.good;
  await pass(2000);
  expect((await readStatistics(player(ANA), addDays(DAY, 1))).bestStreak).toBe(1);
  expect(tab.state().isOutdated).toBe(true);
});

test("words wait while the server's clock is three days behind", async () => {
  const { tab } = await begin();
  tab.send(second.key);
  vi.setSystemTime(NOON - 3 * DAY_MS);
  await pass(30_000);
  expect(tab.state()).toMatchObject({ unsaved: 1, words: { found: [first.text, second.text] } });
  vi.setSystemTime(NOON + 60_000);
  await pass(9000);
  expect((await stored()).found).toHaveLength(2);
});

test.each([
  ['deleted', 'Este desafio foi apagado', (id) => deletePuzzle(player(BIA), id)],
  ['taken-down', 'Este desafio saiu do ar', (id) => takeDownPuzzle(server.store, id)],
  ['missing', 'Este desafio não existe mais', undefined],
])('a puzzle that is %s says so, and praises nothing more', async (why, text, remove) => {
  const { device } = await begin();
  const written = { title: 'Título', ...source.puzzle, clues: [] };
  const id = remove ? await createPuzzle(player(BIA), why, written, DAY) : 'desafio-0123456789abcdef';
  const tab = await openTab(device, { id, isDaily: false });
  await remove?.(id);
  tab.send(second.key);
  await pass(9000);
  expect(tab.state().gone).toBe(why);
  expect(tab.send(third.key).text).toBe(text);
  expect([tab.phone.waiting(), tab.phone.kept().losses]).toEqual([[], [why]]);
});

test("a copy starts with the phone's words, and never gives them to another player", async () => {
  const { tab, device } = await begin();
  device.network = NETWORKS.cut;
  tab.send(second.key);
  tab.leave();
  await sit(BIA, { type: 'guess', typed: third.key, today: DAY });
  const copy = await openTab(device, { isCopy: true });
  expect(copy.state().words.found).toEqual([first.text, second.text]);
  Object.assign(device, { cookie: BIA, network: NETWORKS.good });
  await pass(2000);
  expect(copy.state()).toMatchObject({ words: { found: [third.text] }, refreshes: 1 });
  expect(copy.phone.kept().losses).toEqual(['player']);
  expect(JSON.stringify(device.items)).not.toContain(first.text);
});

test('words that wait on a device whose player is gone are reported, and not stored', async () => {
  const { tab, device } = await begin();
  device.network = NETWORKS.cut;
  tab.send(second.key);
  tab.leave();
  const cleared = newDevice(BIA, { 'soletra-outbox': device.items['soletra-outbox'] });
  const next = await openTab(cleared);
  await pass(9000);
  expect([next.phone.waiting(), next.phone.kept().losses]).toEqual([[], ['player']]);
  expect(next.state().words.found).toEqual([]);
  expect([(await stored(ANA)).found, (await stored(BIA)).found]).toEqual([[first.text], []]);
});

test('a copy of an ended day keeps asking until it can show the answers', async () => {
  const { device } = await begin();
  await sit(ANA, { type: 'quit', at: Date.now() });
  (await openTab(device)).leave();
  device.network = NETWORKS.cut;
  const copy = await openTab(device, { isCopy: true });
  await pass(60_000);
  expect(copy.state()).toMatchObject({ words: { ended: true }, failure: 'offline', refreshes: 0 });
  device.network = NETWORKS.good;
  await pass(16_000);
  expect(copy.state().refreshes).toBe(1);
});

test('a copy of a list that has changed asks for the page again', async () => {
  const notes = { list: 'old', clues: [], cluesTaken: 0, meanings: [] };
  const { device } = await begin();
  const tab = await openTab(device, { notes });
  tab.dispatch({ type: 'return' });
  await pass();
  expect(tab.state().refreshes).toBe(1);
});

test('letters stay through a clue, and a late or held clue shows no failure', async () => {
  const { tab, device } = await begin();
  tab.press('letra', 'a');
  tab.press('comando', '2');
  device.network = NETWORKS.late;
  tab.press('pista', '1');
  await pass(6000);
  expect(tab.state().request).toBe('failed');
  await pass(2000);
  expect(tab.state()).toMatchObject({ request: undefined, notes: { clues: [{ place: 1 }] } });
  device.network = NETWORKS.cut;
  tab.press('pista', '1');
  await pass(6000);
  expect([tab.state().request, tab.state().item, tab.draft()]).toEqual([undefined, '1', 'a']);
});

test('without the dictionary an unlisted word gets a verdict, and an extra is praised once it is known', async () => {
  const { device } = await begin();
  device.network = NETWORKS.cut;
  const tab = await openTab(device);
  for (const word of [letters[0].repeat(5), EXTRA])
    expect(tab.send(word).text).toBe('Não está na lista de palavras válidas.');
  await pass();
  device.network = NETWORKS.good;
  await pass(16_000);
  expect([tab.state().notice.tone, tab.draft(), tab.phone.kept().losses]).toEqual(['extra', '', undefined]);
});

test('a conjugation is refused with its rule and is not sent', async () => {
  const { device } = await begin();
  const tab = await openTab(device);
  await pass();
  expect(tab.send('alugou')).toEqual({
    tone: 'refused',
    text: 'Aqui o verbo só vale no infinitivo.',
    isGentle: true,
  });
  expect(tab.phone.waiting()).toEqual([]);
});

test('a conjugation that an earlier release left waiting is reported with the true reason', async () => {
  const { device } = await begin();
  const tab = await openTab(device);
  tab.phone.setWaiting([`${DAY} alugou ${NOON} ${tab.phone.kept().playerTag}`]);
  const next = await openTab(device);
  await pass(16_000);
  expect([next.phone.waiting(), next.phone.kept().losses]).toEqual([[], ['inflected']]);
});

test('what format 2 left on a phone is shown and delivered', async () => {
  const items = JSON.parse(readFileSync(new URL('fixtures/format-2-storage.json', import.meta.url), 'utf8'));
  await sit(ANA, { type: 'guess', typed: first.key, today: DAY });
  const tab = await openTab(newDevice(ANA, items), { isCopy: true });
  const found = [first.text, second.text, third.text];
  expect(tab.state()).toMatchObject({ words: { found }, unsaved: 2, notes: { cluesTaken: 1 } });
  await pass();
  expect((await stored()).found).toEqual(found);
  expect(Object.keys(items)).toEqual(['soletra-kept-2']);
});

test('a phone whose storage throws still plays and saves', async () => {
  const { device } = await begin();
  const tab = await openTab({ ...device, storage: undefined });
  tab.send(second.key);
  await pass(9000);
  expect(tab.state()).toMatchObject({ words: { found: [first.text, second.text] }, unsaved: 0 });
});
