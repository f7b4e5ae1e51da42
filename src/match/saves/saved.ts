import type { Game, Migration } from '../../engine/game.ts';
import type { Json } from '../../engine/json.ts';
import type { Logged } from '../../engine/log.ts';
import { Refusal } from '../../engine/refusal.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { SavedEntry, SavedMatch, SnapshotRow } from '../../store/store.ts';
import { FORMAT, type Header, type MatchRecord, type Said, type Told } from '../record.ts';
import { fromFormat1 } from './format-1.ts';

/** What a match's entries have added up to, besides its record. */
export interface History {
  log: Logged[];
  chat: Said[];
  commands: Set<string>;
}

/** A match as of its last committed entry, in the shapes of today's version of its game. */
export interface Restored {
  game: Game;
  header: Header;
  record: MatchRecord;
  seq: number;
  history: History;
  /** The last moment at which it is known to have been running. */
  lastRanAt: number;
  /** The entry that the latest snapshot includes, unless that snapshot is of an older version or format. */
  snapshotSeq: number | undefined;
}

export function versionOf(game: Game): number {
  return game.migrations.length + 1;
}

/** Opens a match from its snapshot and recorded changes. No rule runs, so no fix to the rules can break a save. */
export function restore({ match, snapshot, entries, running }: SavedMatch, games: readonly Game[]): Restored {
  const game = games.find(({ id }) => id === match.game);
  if (!game || match.format > FORMAT || snapshot.version > versionOf(game)) {
    const saved = `format ${match.format}, ${match.game} version ${snapshot.version}`;
    throw new Refusal('unsupported', `This match was saved by a newer Brink (${saved}). Upgrade to open it.`);
  }
  const stored = latestRecord({ snapshot, entries });
  if (stored.play) stored.play.state = lift(game, 'state', stored.play.state, snapshot.version);
  const history: History = { log: [], chat: [], commands: new Set() };
  for (const entry of entries) retell(history, entry, game);

  const written: Header = { ...JSON.parse(match.header), id: match.id, code: match.code };
  const header = {
    ...written,
    content: lift(game, 'content', written.content, written.version),
    version: versionOf(game),
  };
  const current = stored.format === FORMAT;
  const last = entries.at(-1);
  return {
    game,
    header,
    record: current ? stored : fromFormat1(game, header, stored),
    seq: last?.seq ?? 0,
    history,
    lastRanAt: running && running.seq === last?.seq ? running.at : (last?.at ?? match.created),
    snapshotSeq: current && snapshot.version === versionOf(game) ? snapshot.seq : undefined,
  };
}

/** In the shape of the version that saved it. */
export function latestRecord({ snapshot, entries }: Omit<SavedMatch, 'match'>): MatchRecord {
  return entries.reduce(patched, JSON.parse(snapshot.record));
}

export function patched(record: MatchRecord, { patch }: SavedEntry): MatchRecord {
  return patch === null ? record : applyPatch(record, JSON.parse(patch));
}

export function retell({ log, chat, commands }: History, entry: SavedEntry, game: Game): void {
  if (entry.command !== null) commands.add(entry.command);
  const told: Told = JSON.parse(entry.told);
  chat.push(...(told.chat ?? []));
  log.length = told.keptEvents ?? log.length;
  for (const [index, logged] of (told.events ?? []).entries()) {
    // The first format did not mark where a move begins.
    if (index === 0) logged.opens ??= {};
    logged.event = lift(game, 'event', logged.event, entry.version);
    if (logged.secret?.others) logged.secret.others = lift(game, 'event', logged.secret.others, entry.version);
    log.push(logged);
  }
}

/** The game's state as an earlier snapshot has it, in today's shape. */
export function stateIn({ record, version }: SnapshotRow, game: Game): unknown {
  return lift(game, 'state', (JSON.parse(record) as MatchRecord).play?.state, version);
}

export function lift(game: Game, part: keyof Migration, value: unknown, from: number, to = versionOf(game)): unknown {
  return game.migrations
    .slice(from - 1, to - 1)
    .reduce((old, migration) => migration[part]?.(old) ?? old, value as Json);
}
