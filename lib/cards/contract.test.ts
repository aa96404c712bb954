// What every card game owes to shared code, checked over random play on one phone and at a table.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { highestCard, probe as highestCardProbe } from '@/e2e/support/highest-card';
import { FEATURES } from '../features';
import { cardGamesOf, phoneGameField } from './feature';
import { isOver, waitingFor } from './match';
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

  /** Ending is nearly always allowed, so it is tried seldom, or no match would get far. */
  const endings = (pick) => [{ type: 'rematch' }, ...(pick % 15 === 0 ? [{ type: 'end' }] : [])];

  const send = (table, who, given, now = 0) =>
    command(table, who, { decisions: memberOf(table, who)?.decisions, ...given }, now);

  /** The properties draw the same plays, so each is played out only once. */
  function once(playOut) {
    const played = new Map();
    return (play) => {
      const key = JSON.stringify([play.people, play.options, play.seed, play.picks]);
      if (!played.has(key)) played.set(key, playOut(play));
      return played.get(key);
    };
  }
  const [tablesOf, phonesOf] = [once(playTables), once(playPhones)];

  /** Every step goes through the stored record, as on the site. */
  function playTables({ people, options, seed, picks }) {
    let table = openTable({ game, options, state: null, isStopped: false }, people[0], seed, 0);
    for (const who of people) table = send(table, who, { type: 'join', typedName: who }).state;
    table = send(table, people[0], { type: 'start' }).state;
    return picks.map((pick) => {
      const next = oneOf(
        people.flatMap((who) => [...moves, ...endings(pick)].map((move) => send(table, who, move))),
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

  function playPhones({ people, options, seed, picks }) {
    const field = phoneGameField(game);
    const seats = people.map((name, id) => ({ id, name, bot: null }));
    let saved = press(undefined, { type: 'seat', seats, options }, seed).state;
    return picks.map((pick) => {
      const next = oneOf(
        [...phoneCommands, ...endings(pick)].map((given) => press(saved, given, nthSeed(seed, pick))),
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
        for (const move of [...moves, ...endings(0)])
          expect(send(table, who, { ...move, decisions }).refusal).toBe('stale');
        expect(record.encode(table)).toBe(before);
      }
      for (const saved of phonesOf(play)) {
        const decisions = saved.decisions - 1;
        for (const given of [...phoneCommands, ...endings(0)])
          expect(press(saved, { ...given, decisions }).refusal).toBe('stale');
      }
    }));

  test('an absent seat can always be played, by a friend or by leaving', () =>
    check((play) => {
      for (const table of tablesOf(play)) {
        const { state } = table.match;
        const [absent] = waitingFor(table.match);
        if (absent === undefined) continue;
        // One seat alone may only pass the round, and so be asked again.
        if (play.people.length > 1) expect(game.playSafely(state, absent)).not.toEqual(state);
        const { player } = table.members.find(({ id }) => id === absent);
        expect(waitingFor(send(table, player, { type: 'leave' }).state.match)).not.toContain(absent);
        const friend = play.people.find((who) => who !== player);
        if (friend)
          expect(memberOf(send(table, friend, { type: 'unstall' }, ABSENCE_MS).state, player).skipped).toBe(
            true,
          );
      }
    }));

  const turns = moves.filter(({ read }) => game.kindOf(read()) !== 'setting');
  const results = (standings) => standings.map(({ hasLeft: _, ...row }) => row);

  /** The two venues behind the same steps. `send` gives the result of a command from each person who could give it. */
  const VENUES = {
    'at a table': ({ people, ...play }) => ({
      from: tablesOf({ people, ...play }).at(-1),
      matchOf: (table) => table.match,
      send: (table, given) => people.map((who) => send(table, who, given)),
      seen: (table) => [null, ...people].map((who) => tableView(table, who, 0).match),
      turns,
      others: [
        ...['leave', 'unstall', 'resume', 'start', 'close'].map((type) => ({ type })),
        { type: 'remove', seat: people.length - 1 },
        { type: 'add-bot', level: 'easy' },
      ],
    }),
    'around one phone': (play) => ({
      from: phonesOf({ ...play, people: [...new Set([...play.people, 'p1'])] }).at(-1),
      matchOf: (saved) => ({ game, ...saved }),
      send: (saved, given) => [press(saved, given, nthSeed(play.seed, -2))],
      seen: (saved) => [phoneView(game, saved).match],
      turns: [...turns, { type: 'look' }, { type: 'pass-on' }],
      others: [{ type: 'choose', options: play.options }, { type: 'hide' }],
    }),
  };

  describe.each(Object.entries(VENUES))('%s', (_, venueOf) => {
    /** Plays at random until `isDone`, with `extra` commands preferred whenever they are allowed. */
    function playUntil(venue, from, picks, isDone, extra = []) {
      let at = from;
      for (let step = 0; step < LONGEST_ROUND && !isDone(at); step++) {
        const preferred = extra.flatMap((given) => venue.send(at, given)).find(({ ok }) => ok);
        const tried = preferred ? [preferred] : venue.turns.flatMap((given) => venue.send(at, given));
        at = oneOf(tried, step + picks[step % picks.length]);
      }
      expect(isDone(at)).toBe(true);
      return at;
    }
    const rematchOf = (venue, at) => oneOf(venue.send(at, { type: 'rematch' }), 0);
    const isFinished = (venue) => (at) => isOver(venue.matchOf(at)) && (at.holder ?? null) === null;

    /** Plays a round more, so that there is a score, and then ends the match unless its rules already have. */
    function finish(venue, picks) {
      const ended = (at) => probe.roundsEnded(venue.matchOf(at).state);
      const isDone = isFinished(venue);
      const played = playUntil(venue, venue.from, picks, (at) => isDone(at) || ended(at) > ended(venue.from));
      return playUntil(venue, played, picks, isDone, [{ type: 'end' }]);
    }

    test('a round always ends', () =>
      check((play) => {
        const venue = venueOf(play);
        const from = isFinished(venue)(venue.from) ? rematchOf(venue, venue.from) : venue.from;
        const ended = (at) => probe.roundsEnded(venue.matchOf(at).state);
        playUntil(venue, from, play.picks, (at) => ended(at) > ended(from) || isFinished(venue)(at));
      }));

    test('a finished result never changes, and every phone names the same winner', () =>
      check((play) => {
        const venue = venueOf(play);
        let at = finish(venue, play.picks);
        const [{ standings }] = venue.seen(at);
        const commands = [...moves, { type: 'end' }, ...venue.others];
        for (const pick of play.picks) {
          for (const seen of venue.seen(at)) {
            expect(seen.isOver).toBe(true);
            expect(results(seen.standings)).toEqual(results(standings));
          }
          const accepted = commands.flatMap((given) => venue.send(at, given)).filter(({ ok }) => ok);
          if (accepted.length === 0) break;
          at = oneOf(accepted, pick);
        }
      }));

    test('a rematch starts level, with the same seats and options and other cards', () =>
      check((play) => {
        const venue = venueOf(play);
        const finished = finish(venue, play.picks);
        const before = venue.matchOf(finished).state;
        const rematch = rematchOf(venue, finished);
        const { state } = venue.matchOf(rematch);
        const seatsIn = (match) =>
          game
            .seats(match)
            .map(({ name }) => name)
            .sort();
        expect([seatsIn(state), game.optionsOf(state)]).toEqual([seatsIn(before), game.optionsOf(before)]);
        expect(probe.secrets(state).filter((secret) => probe.secrets(before).includes(secret))).toEqual([]);
        // A deal may settle its round at once, and only then may the scores differ.
        const scores = new Set(game.scores(state).map(({ score }) => score));
        expect(probe.roundsEnded(state)).toBeLessThanOrEqual(1);
        expect(scores.size === 1 || probe.roundsEnded(state) === 1).toBe(true);
        expect(
          game
            .scores(state)
            .map(({ name }) => name)
            .sort(),
        ).toEqual(seatsIn(state));
      }));
  });

  test('a new match around one phone owes nothing to the one before', () =>
    check((play) => {
      const seats = ['x', 'y'].map((name, id) => ({ id, name, bot: null }));
      const given = { type: 'seat', seats, options: play.options };
      const [fresh, after] = [undefined, phonesOf(play).at(-1)].map(
        (saved) => press(saved, given, play.seed).state,
      );
      expect([after.state, after.isStopped]).toEqual([fresh.state, false]);
    }));

  test('renaming leaves no old name, and changes nothing else', () =>
    check((play) => {
      const { state } = tablesOf(play).at(-1).match;
      const renamed = game.rename(state, (seat) => `q${seat}`);
      expect(JSON.stringify(renamed)).toBe(JSON.stringify(state).replace(/"p([0-9])"/g, '"q$1"'));
    }));
});
