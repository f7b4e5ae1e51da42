import { makeEdition } from '../engine/edition.ts';
import type { Game } from '../engine/game.ts';
import { lessonEdition } from '../engine/lesson.ts';
import { range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Room } from '../protocol/messages.ts';
import type { CreateRequest } from '../protocol/requests.ts';
import { givesHints } from './bots/hints.ts';
import { hashToken, newCode, newSecret, newToken } from './randomness.ts';
import { emptyChair, FORMAT, type Header, type MatchRecord, newHall } from './record.ts';
import { versionOf } from './saves/saved.ts';
import type { World } from './world.ts';

type Terms = Pick<Header, 'content' | 'pace' | 'facilitator' | 'hints' | 'lesson' | 'hostTokenHash'>;

export async function createMatch(
  world: World,
  game: Game,
  { players, options = {} }: CreateRequest,
): Promise<Room & { hostToken: string }> {
  const { pace = 'normal', facilitator = 'auto', hints = false, lesson, ...settings } = options;
  if (hints && !givesHints(game)) throw new Refusal('malformed', `${game.title} has no hints.`);
  const choices = { players, facilitator, settings };
  const { content, places } = lesson === undefined ? makeEdition(game, choices) : lessonEdition(game, lesson, choices);
  const hostToken = newToken(world);
  const terms: Terms = { content, pace, facilitator, hints, lesson, hostTokenHash: hashToken(hostToken) };
  return { ...(await save(world, game, terms, emptyLobby(game, places.length))), hostToken };
}

/** A new lobby with the same content, people and bots. Everyone's token is good for it too. */
export function createRematch(world: World, game: Game, header: Header, finished: MatchRecord): Promise<Room> {
  const { content, pace, facilitator, hints, hostTokenHash } = header;
  const record: MatchRecord = {
    people: finished.people.map((person) => ({ ...person, nextTokenHash: null, room: null })),
    joined: finished.joined,
    chairs: finished.chairs.map(({ person, bot }) => ({ person, bot: person === null ? bot : null })),
    hall: finished.hall,
    play: null,
    rematch: null,
  };
  return save(world, game, { content, pace, facilitator, hints, hostTokenHash }, record);
}

/** An empty copy that runs at speed, for the same host and staff. It has a secret of its own, so it spoils nothing. */
export function createRehearsal(world: World, game: Game, header: Header, real: MatchRecord): Promise<Room> {
  const { content, facilitator, hostTokenHash } = header;
  const record: MatchRecord = { ...emptyLobby(game, real.chairs.length), joined: real.joined, hall: real.hall };
  return save(world, game, { content, pace: 'rehearsal', facilitator, hostTokenHash }, record);
}

function emptyLobby(game: Game, players: number): MatchRecord {
  const chairs = range(players).map(emptyChair);
  return { people: [], joined: 0, chairs, hall: game.hall ? newHall() : null, play: null, rematch: null };
}

async function save(world: World, game: Game, terms: Terms, record: MatchRecord): Promise<Room> {
  const version = versionOf(game);
  const header = JSON.stringify({ ...terms, version, secret: newSecret(world) } satisfies Omit<Header, keyof Room>);
  for (;;) {
    const room: Room = { id: world.newId(), code: newCode(world) };
    const row = { ...room, game: game.id, format: FORMAT, created: world.time.now(), header };
    const snapshots = [{ seq: 0, version, record: JSON.stringify(record) }];
    if (await world.store.create({ match: row, entries: [], snapshots })) return room;
  }
}
