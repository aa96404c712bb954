import { nowHeader } from './support/now';
import { puzzleOf, TODAY } from './support/play';
import { playerAt } from './support/players';
import { expect, test } from './support/test';

const [first, second] = puzzleOf(TODAY).answers;
const NOON = Date.parse('2026-12-25T15:00:00Z');

async function deliver(player, lines: string[], now = '2026-12-25T15:00:00Z') {
  const body = new FormData();
  body.set('espera', lines.join('\n'));
  body.set('dia', TODAY);
  return (
    await player.request('/api/soletra/palavras', { method: 'POST', body, headers: nowHeader(now) })
  ).json();
}

test('the server judges each waiting word again, and tells nothing of the future', async ({ baseURL }) => {
  const [tomorrow, later] = ['2026-12-26', '2026-12-27'].map(
    (day) => `${day} ${puzzleOf(day).answers[0].key}`,
  );
  const lines = [
    `${TODAY} ${first.key}`,
    `${TODAY} ${first.key}${first.key}`,
    `${TODAY} ${second.key} 1 another`,
    'nonsense',
  ];
  const { verdicts, puzzles } = await deliver(playerAt({ url: baseURL }), [...lines, tomorrow, later]);
  expect(lines.map((line) => verdicts[line])).toEqual(['found', 'unlisted', null, null]);
  expect(Object.keys(verdicts).sort()).toEqual([...lines].sort());
  expect(puzzles).toEqual({ [TODAY]: { found: [first.text], extras: [], ended: false } });
});

for (const [typedAt, arrival, bestStreak] of [
  [NOON, '2026-12-28T02:59:00Z', 1],
  [NOON, '2026-12-28T03:01:00Z', 0],
  [NOON + 86_400_000, '2026-12-27T15:00:00Z', 0],
  ['', '2026-12-26T15:00:00Z', 0],
] as const) {
  test(`a word typed at "${typedAt}" and delivered at ${arrival} makes a streak of ${bestStreak}`, async ({
    baseURL,
  }) => {
    const player = playerAt({ url: baseURL }, nowHeader(arrival));
    await deliver(player, [`${TODAY} ${first.key} ${typedAt}`], arrival);
    expect((await player.open('/soletra/estatisticas')).text).toMatch(
      new RegExp(`Melhor sequência\\s*${bestStreak}`),
    );
  });
}

test('a word from before an erasure does not return from another phone', async ({ baseURL }) => {
  const [phone, linked] = [playerAt({ url: baseURL }), playerAt({ url: baseURL })];
  const { owner } = await deliver(phone, [`${TODAY} ${first.key}`]);
  const { cookie } = phone;
  await phone.press(await phone.open('/privacidade?ver=apagar'), 'Apagar tudo');
  for (const line of [`${TODAY} ${second.key} ${NOON} ${owner}`, `${TODAY} ${second.key}`]) {
    linked.cookie = cookie;
    expect(await deliver(linked, [line])).toMatchObject({
      verdicts: { [line]: null },
      puzzles: { [TODAY]: { found: [] } },
    });
  }
});
