import { at } from '../../engine/lists.ts';
import type { Badge, Papers } from '../../protocol/files.ts';
import type { Match } from '../match.ts';
import { seatsOf } from '../record.ts';
import { seatsInfo } from '../screens/parts.ts';
import { seatCodes } from './seat-codes.ts';

/** All of it is a facilitator's secret. Links start with `origin`, which is the server as phones reach it. */
export function papersOf(match: Pick<Match, 'header' | 'record' | 'edition'>, origin: string): Papers {
  const { header, record, edition } = match;
  const { game, content } = edition;
  const codes = seatCodes(match);
  const badges = seatsInfo(match).map((info, seat): Badge => {
    const code = at(codes, seat);
    return { ...info, code: `${header.code} ${code}`, link: `${origin}/t/${header.code}#code=${code}` };
  });
  const people = record.people.map((person) => {
    const { id, name, attends } = person;
    return { id, name, listedAs: name, attends, seats: seatsOf(record, person) };
  });
  return { game: game.id, content, badges, people, view: record.play && game.views.public(record.play.state, content) };
}
