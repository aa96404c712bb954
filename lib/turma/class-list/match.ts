// Compares a list with the turma's members, so that adding it again adds only the newcomers.

import type { Named } from '../standings';
import { fits, plain, shortNames } from './short-names';

export type ListedPupil = {
  full: string;
  /** The name to store if this is a newcomer. */
  short: string;
  /** The members whom this may be. */
  candidates: Named[];
  /** A member's id, or `new`. It is `doubtful` if the organiser must say which. */
  match: number | 'new' | 'doubtful';
};

/** `reserved` has the names of members who cannot be on the list, such as the organiser. */
export function matchList(names: string[], members: Named[], reserved: string[] = []): ListedPupil[] {
  const matches = new Map<number, Named>();
  const isFree = (member: Named): boolean => ![...matches.values()].includes(member);
  // "Ana L." takes Ana Lima first, which leaves Ana Souza for "Ana".
  const longestFirst = members.toSorted((a, b) => b.name.length - a.name.length);
  for (const member of longestFirst) {
    const open = names.flatMap((full, at) => (!matches.has(at) && fits(member.name, full) ? at : []));
    const exact = open.filter((at) => plain(names[at] ?? '') === plain(member.name));
    const [at, rival] = exact.length > 0 ? exact : open;
    if (at !== undefined && rival === undefined) matches.set(at, member);
  }
  // In the whole list, the only Ana is the Ana who is already here. In a list of a few newcomers, she may be another.
  const isWholeList = matches.size > 1 && matches.size > members.length / 2;
  const shorts = shortNames(names, [...members.map(({ name }) => name), ...reserved]);
  return names.map((full, at) => {
    const candidates = members.filter(({ name }) => fits(name, full) || fits(full, name));
    const member = matches.get(at);
    const isRepeated = names.slice(0, at).some((earlier) => plain(earlier) === plain(full));
    const pupil = { full, short: shorts[at] ?? full, candidates };
    if (member && (isWholeList || plain(member.name) === plain(full))) return { ...pupil, match: member.id };
    return { ...pupil, match: member || isRepeated || candidates.some(isFree) ? 'doubtful' : 'new' };
  });
}
