// What every card game owes to shared code, checked over random play on one phone and at a table.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { highestCard, probe as highestCardProbe } from '@/e2e/support/highest-card';
import { FEATURES } from '../features';
import { cardGamesOf, phoneGameField } from './feature';
import { commandOnPhone, phoneView } from './phone';
import { nthSeed } from './shuffle';
import { tableRecord } from './table/record';
import { ABSENCE_MS, memberOf } from './table/state';
import { command, openTable } from './table/table';
import { tableView } from './table/view';

const CARD_GAMES = [...cardGamesOf({ features: FEATURES }), highestCard];
const record = tableRecord(CARD_GAMES);

const probes = import.meta.glob('../*/contract-probe.ts', { eager: true, import: 'probe' });
probes['../carta-maior/contract-probe.ts'] = highestCardProbe;

/** More decisions than the fullest round of any game needs. */
const LONGEST_ROUND = 300;

describe.each(CARD_GAMES)('$id', (game) => {
  const probe = probes[`../${game.id}/contract-probe.ts`];
  const { fewest, most } = game.seatLimits;
  const moves = probe.moves.map((move) => ({ type: 'move', read: () => move }));
  const plays = fc.record({
    people: fc
      .integer({ min: fewest, max: most })
      .map((count) => Array.from({ length: count }, (_, at) => `p${at}`)),
    seed: fc.nat().map((nth) => nthSeed('contract', nth)),
    picks: fc.array(fc.nat(1000), { minLength: 40, maxLength: 40 }),
  });
  const choices = [{}, ...probe.options].map((chosen) => game.options.parse(chosen));
  function check(assertion) {
    for (const options of choices) {
      const property = fc.property(plays, (play) => assertion({ ...play, options }));
      fc.assert(property, { numRuns: Math.ceil(12 / choices.length) });
    }
  }
  const oneOf = (results, pick) => {
    const accepted = results.filter(({ ok }) => ok);
    expect(accepted, 'something can always be played').not.toEqual([]);
    return accepted[pick % accepted.length].state;
  };

  const send = (table, who, given, now = 0) =>
    command(table, who, { decisions: memberOf(table, who)?.decisions, ...given }, now);

  /** Every step goes through the stored record, as on the site. */
  function tablesOf({ people, options, seed, picks }) {
    let table = openTable({ game, options, state: null }, people[0], seed, 0);
    for (const who of people) table = send(table, who, { type: 'join', typedName: who, stem: '' }).state;
    table = send(table, people[0], { type: 'start' }).state;
    return picks.map((pick) => {
      const next = oneOf(
        people.flatMap((who) => moves.map((move) => send(table, who, move))),
        pick,
      );
      table = record.decode(record.encode(next));
      expect(table).toEqual(next);
      return table;
    });
  }

  const phoneCommands = [...moves, { type: 'look' }, { type: 'pass-on' }];
  const press = (saved, given, seed = '') =>
    commandOnPhone(game, saved, { decisions: saved?.decisions ?? 0, ...given }, { seed, now: 0 });

  function phonesOf({ people, options, seed, picks }) {
    const field = phoneGameField(game);
    const seats = people.map((name, id) => ({ id, name, bot: null }));
    let saved = press(undefined, { type: 'seat', seats, options }, seed).state;
    return picks.map((pick) => {
      const next = oneOf(
        phoneCommands.map((given) => press(saved, given)),
        pick,
      );
      saved = field.in(field.set(next));
      expect(saved).toEqual(next);
      return saved;
    });
  }

  test('no view at a table depends on a hidden card, or holds a live seed', () =>
    check((play) => {
      for (const table of tablesOf(play)) {
        for (const who of [null, play.people[0], play.people.at(-1)]) {
          const { id = null, decisions } = memberOf(table, who) ?? {};
          const state = probe.withOtherHiddenCards(table.match.state, id);
          const seen = tableView(table, who, 0, decisions);
          expect(tableView({ ...table, match: { ...table.match, state } }, who, 0, decisions)).toEqual(seen);
          for (const secret of probe.secrets(state)) expect(JSON.stringify(seen)).not.toContain(secret);
        }
      }
    }));

  test('a phone shows no cards but those of whoever holds it', () =>
    check((play) => {
      for (const saved of phonesOf(play)) {
        const alone = play.people.length === 1 ? game.seats(saved.state)[0].id : null;
        const state = probe.withOtherHiddenCards(saved.state, saved.holder ?? alone);
        const seen = phoneView(game, saved, saved.decisions);
        expect(phoneView(game, { ...saved, state }, saved.decisions)).toEqual(seen);
        for (const secret of probe.secrets(state)) expect(JSON.stringify(seen)).not.toContain(secret);
      }
    }));

  test('a stale move changes nothing', () =>
    check((play) => {
      const [who] = play.people;
      for (const table of tablesOf(play)) {
        const before = record.encode(table);
        const decisions = memberOf(table, who).decisions - 1;
        for (const move of moves) expect(send(table, who, { ...move, decisions }).refusal).toBe('stale');
        expect(record.encode(table)).toBe(before);
      }
      for (const saved of phonesOf(play)) {
        const decisions = saved.decisions - 1;
        for (const given of phoneCommands)
          expect(press(saved, { ...given, decisions }).refusal).toBe('stale');
      }
    }));

  test('an absent seat can always be played, by a friend or by leaving', () =>
    check((play) => {
      for (const table of tablesOf(play)) {
        const { state } = table.match;
        const [absent] = game.waitingFor(state);
        if (absent === undefined) continue;
        // One seat alone may only pass the round, and so be asked again.
        if (play.people.length > 1) expect(game.playSafely(state, absent)).not.toEqual(state);
        const { player } = table.members.find(({ id }) => id === absent);
        expect(game.waitingFor(send(table, player, { type: 'leave' }).state.match.state)).not.toContain(
          absent,
        );
        const friend = play.people.find((who) => who !== player);
        if (friend)
          expect(memberOf(send(table, friend, { type: 'unstall' }, ABSENCE_MS).state, player).skipped).toBe(
            true,
          );
      }
    }));

  test('a round always ends', () =>
    check((play) => {
      const turns = moves.filter(({ read }) => game.kindOf(read()) !== 'setting');
      const runs = [
        {
          from: tablesOf(play).at(-1),
          stateOf: (table) => table.match.state,
          results: (table) => play.people.flatMap((who) => turns.map((move) => send(table, who, move))),
        },
        {
          from: phonesOf(play).at(-1),
          stateOf: (saved) => saved.state,
          results: (saved) =>
            [...turns, { type: 'look' }, { type: 'pass-on' }].map((given) => press(saved, given)),
        },
      ];
      for (const { from, stateOf, results } of runs) {
        const hasEnded = (at) => probe.roundsEnded(stateOf(at)) > probe.roundsEnded(stateOf(from));
        let at = from;
        for (let step = 0; step < LONGEST_ROUND && !hasEnded(at); step++)
          at = oneOf(results(at), step + play.picks[step % play.picks.length]);
        expect(hasEnded(at)).toBe(true);
      }
    }));
});
