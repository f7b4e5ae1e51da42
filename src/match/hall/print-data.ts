import { at } from '../../engine/lists.ts';
import type { Badge, Enrolled, PrintData } from '../../protocol/files.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import type { MatchState } from '../match.ts';
import { isPlayer } from '../people/people.ts';
import { type Person, seatsOf, sitterOf } from '../record.ts';
import { seatsInfo } from '../views/parts.ts';
import { previewOf } from '../views/plan.ts';
import { codeOfPlace } from './badges.ts';
import { keptPlaces } from './kept-places.ts';

/** All of it is a facilitator's secret. Links start with `origin`, which is the server as phones reach it. */
export function printDataOf(match: MatchState, origin: string): PrintData {
  const { header, record, ruleset } = match;
  const { game, content } = ruleset;
  const table = `${origin}/t/${header.code}`;
  const badgeOf = (info: SeatInfo, person: Person | undefined): Badge => {
    const code = person ? at(person.badges, 0).code : codeOfPlace(match, info);
    const privateLink = person ? `${table}#me=${at(person.links, 0).key}` : null;
    return { ...info, code: `${header.code} ${code}`, link: `${table}#code=${code}`, privateLink };
  };
  const players = record.people.filter((person) => isPlayer(record, person));
  return {
    game: game.id,
    teamRules: game.hall?.teamRules?.(content),
    content,
    badges: seatsInfo(match).map((info, seat) =>
      badgeOf({ ...at(ruleset.places, seat), ...info }, sitterOf(record, seat)),
    ),
    keptBadges: players.flatMap((person) => {
      const { id, name, attends } = person;
      return keptPlaces(match, person).map((place) =>
        badgeOf({ ...place, name, person: { id, attends }, bot: null }, person),
      );
    }),
    people: players.map((person): Enrolled => {
      const { id, name, listedAs, attends } = person;
      return { id, name, listedAs, attends, seats: seatsOf(record, person) };
    }),
    ...(record.plan && { plan: { ...previewOf(ruleset, record.plan.request), cast: record.plan.cast } }),
    view: record.play && game.views.public(record.play.state, content),
    hidden: record.play && game.views.secrets?.(record.play.state, content),
  };
}
