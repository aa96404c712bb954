import { z } from 'zod';
import { randomSeed } from '../bytes';
import type { SiteFeature } from '../games/feature';
import { playing } from '../games/play';
import { type Feature, type PlayerField, playerField, type Side, type Site } from '../player/feature';
import type { Player } from '../player/player';
import { upgradeFrom } from '../record-shape';
import { convertedRecord, envelopeSchema, fromEnvelope, recordFormat, toEnvelope } from '../store/record';
import type { CardGame } from './card-game';
import { commandOnPhone, type PhoneCommand, type PhoneGame } from './phone';
import { roundsIn } from './standings';

/** Format 1 stores the game's state without an envelope, beside `holder` in a game with hidden hands. */
const wrapTheState = upgradeFrom(
  z.looseObject({
    state: z.union([
      z.strictObject({ match: z.unknown(), holder: z.int().nullable() }),
      z.unknown().transform((match) => ({ match, holder: null })),
    ]),
  }),
  ({ state: { match, holder }, ...saved }) => ({ ...saved, holder, state: { v: 1, data: match } }),
);

/** In format 2 only a game's own rules end a match, and no game is set aside. */
const addEndAndSolo = upgradeFrom(z.looseObject({}), (saved) => ({ ...saved, isStopped: false, solo: null }));

const storedPhoneGame = z.object({
  decisions: z.int(),
  playedAt: z.number(),
  holder: z.int().nullable(),
  state: envelopeSchema,
  isStopped: z.boolean(),
  solo: envelopeSchema.nullable(),
});

/** Counts the solo game too, if one is set aside. */
export const roundsOnPhone = <State>(game: CardGame<State>, { state, solo }: PhoneGame<State>): number =>
  roundsIn(game, state) + (solo === null ? 0 : roundsIn(game, solo));

/** The game with more rounds, or else the one played last. */
export function longerGame<State>(
  game: CardGame<State>,
  kept: PhoneGame<State>,
  joining: PhoneGame<State>,
): Side {
  const lead = roundsOnPhone(game, joining) - roundsOnPhone(game, kept) || joining.playedAt - kept.playedAt;
  return lead > 0 ? 'joining' : 'kept';
}

export const phoneGameField = <State>(game: CardGame<State>): PlayerField<PhoneGame<State>> =>
  playerField(game.id, {
    record: convertedRecord(
      recordFormat({ kind: game.id, schema: storedPhoneGame, upgrades: [wrapTheState, addEndAndSolo] }),
      {
        open: (saved) => ({
          ...saved,
          state: fromEnvelope(game.record, saved.state),
          solo: saved.solo && fromEnvelope(game.record, saved.solo),
        }),
        close: (saved) => ({
          ...saved,
          state: toEnvelope(game.record, saved.state),
          solo: saved.solo === null ? null : toEnvelope(game.record, saved.solo),
        }),
      },
    ),
    // One of the two games is kept whole, so chips are never added together. The higher count makes open pages stale.
    merge: (kept, joining, pick = longerGame(game, kept, joining)) => ({
      ...(pick === 'kept' ? kept : joining),
      decisions: Math.max(kept.decisions, joining.decisions) + 1,
    }),
  });

/** Null once the command is stored, or else why it was refused. */
export function playOnPhone(
  player: Player,
  game: CardGame,
  given: PhoneCommand & { decisions: number },
): Promise<string | null> {
  const field = phoneGameField(game);
  return playing(game.id)(player, [field.name], (fields) => {
    const result = commandOnPhone(game, field.in(fields), given, { seed: randomSeed(), now: Date.now() });
    return result.ok ? { outcome: null, changes: field.set(result.state) } : { outcome: result.refusal };
  });
}

export type CardFeature = SiteFeature & { cardGame: CardGame };

/** The feature of a card game. A game that stores more than its phone game adds its own fields to this. */
export const cardFeature = (game: CardGame): CardFeature => ({
  id: game.id,
  isGame: true,
  cardGame: game,
  fields: [phoneGameField(game)],
});

const isCardFeature = (feature: Feature): feature is CardFeature => 'cardGame' in feature;

/** Every card game of the site, including those that the owner has hidden. */
export const cardGamesOf = ({ features }: Pick<Site, 'features'>): CardGame[] =>
  features.filter(isCardFeature).map(({ cardGame }) => cardGame);
