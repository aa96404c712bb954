import type { CardFace } from '../_cards/card-face';
import type { Query } from '../_text/url';

/** The part of an address or a form that states a game's options. */
export function optionFieldsIn(face: CardFace, sent: Query): Query {
  const names = Object.keys(face.optionFields(face.game.options.parse({})));
  return Object.fromEntries(Object.entries(sent).filter(([name, value]) => value && names.includes(name)));
}
