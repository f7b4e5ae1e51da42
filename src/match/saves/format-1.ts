import type { Game } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import type { Place } from '../../engine/types.ts';
import { SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import { HOST_NAME, type StaffInfo } from '../../protocol/messages.ts';
import { rulesetFor } from '../cast.ts';
import { takeUpCode } from '../hall/badges.ts';
import { allPlaces } from '../hall/teams.ts';
import { addPerson } from '../people/people.ts';
import { type Issuer, newSeatCode } from '../people/secrets.ts';
import { codeFrom, secretRng } from '../randomness.ts';
import type { HallRecord } from '../record.ts';
import { emptyLobby, type Header, type MatchRecord, ORGANISER_ID, type Person, seatsOf } from '../record.ts';

interface Format1 extends Pick<MatchRecord, 'joined' | 'chairs' | 'play' | 'rematch'> {
  people: (Pick<Person, 'id' | 'name' | 'attends' | 'tokenHash' | 'room'> & { nextTokenHash: string | null })[];
  hall: Format1Hall | null;
}

interface Format1Hall extends Omit<HallRecord, 'seatCodes'> {
  staff: (StaffInfo & { tokenHash: string })[];

  codesUsed: Record<string, number>;
}

/**
 * In format 1 only players were people: the host was a token in the header, staff had a list of their own, and every
 * code was a seat's. The result is the same each time, since it is not stored until the match next changes.
 */
export function fromFormat1(game: Game, header: Header & { hostTokenHash?: string }, stored: unknown): MatchRecord {
  const { people, hall, joined, chairs, play, rematch } = stored as Format1;
  const record: MatchRecord = {
    ...emptyLobby(game, 0),
    joined,
    chairs,
    hall: hall && {
      openSeats: hall.openSeats,
      online: hall.online,
      teams: hall.teams,
      seatCodes: {},
      voiceLinks: hall.voiceLinks,
    },
    play: play && { ...play, held: [], timeOuts: {}, mendedAt: null },
    rematch,
  };
  const issuer: Issuer = { header, record };
  const add = (id: number, fields: Partial<Person>): Person =>
    Object.assign(addPerson(issuer, HOST_NAME, 'device', id), fields);
  add(ORGANISER_ID, {
    duty: header.facilitator === 'human' ? 'facilitator' : null,
    tokenHash: must(header.hostTokenHash),
  });
  for (const { id, name, kind, tokenHash } of hall?.staff ?? []) add(id, { name, duty: kind, tokenHash });
  for (const { nextTokenHash, ...fields } of people) {
    const person = add(fields.id, { ...fields, listedAs: fields.attends === 'expected' ? fields.name : null });
    at(person.links, 0).offeredTokenHash = nextTokenHash;
  }
  if (hall) keepCodes(game, header, record, hall);
  return record;
}

/** Each code that was good stays good, and is now the badge of whoever it would have let in. */
function keepCodes(game: Game, header: Header, record: MatchRecord, { codesUsed }: Format1Hall): void {
  const codeOf = (place: Place, back = 0): string | undefined => {
    const key = must(game.hall?.format1CodeKey?.(place));
    const use = (codesUsed[key] ?? 0) - back;
    return use < 0 ? undefined : codeFrom(secretRng(header.secret, `seat-code:${key}`, use), SEAT_CODE_LENGTH);
  };
  for (const place of allPlaces(game, header)) must(record.hall).seatCodes[must(place.id)] = must(codeOf(place));
  const { places } = rulesetFor(game, header, record);
  for (const person of record.people) {
    const own = seatsOf(record, person).map((seat) => at(places, seat));
    // The further roles of someone on paper or with a device may only be covered, so their codes stay the seats'.
    const waiting = { expected: own, swapping: own, paper: own.slice(0, 1), device: [] }[person.attends];
    for (const place of waiting) takeUpCode({ header, record }, place, person);
    for (const code of own.flatMap((place) => codeOf(place, 1) ?? [])) person.badges.push({ code, used: true });
    if (own.length > 0 && person.badges.length === 0) {
      person.badges.push({ code: newSeatCode({ header, record }), used: true });
    }
  }
}
