import type { Game, Migration } from '../../engine/game.ts';
import type { Json } from '../../engine/json.ts';
import { must } from '../../engine/lists.ts';
import type { Logged } from '../../engine/log.ts';
import { Refusal } from '../../engine/refusal.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { type Chain, verify } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import type { EntryRow, MatchRow, SavedMatch, WholeMatch } from '../../store/store.ts';
import { type EntryOutput, FORMAT, type Header, type MatchRecord, type StoredChatLine } from '../record.ts';
import { fromFormat1 } from './format-1.ts';
import { blankRemovedLines } from './removed-lines.ts';

/** What a match's entries have added up to, besides its record. */
export interface History {
  log: Logged[];
  chat: StoredChatLine[];
  commands: Set<string>;
}

/** A match as of its last committed entry, in the shapes of today's version of its game. */
export interface Committed {
  record: MatchRecord;
  chain: Chain;
  history: History;
  /** The entry that the latest snapshot includes, unless that snapshot is of an older version or format. */
  snapshotSeq: number | undefined;
  /** The length of that snapshot, less that of the patches since. */
  snapshotLead: number;
}

export interface Restored extends Committed {
  game: Game;
  header: Header;
  /** The last moment at which it is known to have been running. */
  lastRanAt: number;
}

export function versionOf(game: Game): number {
  return game.migrations.length + 1;
}

/**
 * Opens a match from its snapshot and recorded changes, once every row has been checked. No rule runs, so no fix to the
 * rules can break a save.
 */
export function restore(saved: SavedMatch, games: readonly Game[]): Restored {
  const { match, entries, snapshots } = saved;
  // A newer format may have other checksums.
  const chain = match.format > FORMAT ? undefined : verify(saved).at(-1);
  const game = games.find(({ id }) => id === match.game);
  const version = (entries.at(-1) ?? snapshots.at(-1))?.version ?? 0;
  if (!chain || !game || version > versionOf(game)) {
    const shapes = `format ${match.format}, ${match.game} version ${version}`;
    throw new Refusal('unsupported', `This match was saved by a newer Brink (${shapes}). Upgrade to open it.`);
  }
  try {
    return assemble(saved, game, version, chain);
  } catch (error) {
    // With checksums that agree, the fault is ours.
    throw match.checksum === null ? new Damage(match.id, 'its entries do not fit together') : error;
  }
}

function assemble(saved: SavedMatch, game: Game, version: number, chain: Chain): Restored {
  const { match, entries, running } = saved;
  const snapshot = must(saved.snapshots.at(-1));
  const stored = latestRecord(saved);
  const written: Header = { ...JSON.parse(match.header), id: match.id, code: match.code };
  const content = lift({ game }, 'content', written.content, written.version);
  const header = { ...written, content, version: versionOf(game) };
  if (stored.play) stored.play.state = lift({ game, header }, 'state', stored.play.state, version);
  const history: History = { log: [], chat: [], commands: new Set() };
  for (const entry of entries) addToHistory(history, entry, { game, header });
  blankRemovedLines(history.chat, stored);

  const current = stored.format === FORMAT;
  const last = entries.at(-1);
  return {
    game,
    header,
    record: current ? stored : fromFormat1(game, header, stored),
    chain,
    history,
    lastRanAt: running && running.seq === last?.seq ? running.at : (last?.at ?? match.created),
    snapshotSeq: current && snapshot.version === versionOf(game) ? snapshot.seq : undefined,
    snapshotLead: snapshot.record.length - patchLength(entries.slice(snapshot.seq)),
  };
}

/** In the shape of the version that saved it. */
export function latestRecord({ snapshots, entries }: WholeMatch): MatchRecord {
  const { seq, record } = must(snapshots.at(-1));
  return entries.slice(seq).reduce(patched, JSON.parse(record));
}

/** Whether a match must be opened by an alarm, as it is put into a store. */
export function keepsDeadlines({ header }: MatchRow): boolean {
  return (JSON.parse(header) as Header).pace === 'daily';
}

export function patchLength(entries: readonly EntryRow[]): number {
  return entries.reduce((length, { patch }) => length + patch.length, 0);
}

export function patched(record: MatchRecord, { patch }: EntryRow): MatchRecord {
  return applyPatch(record, JSON.parse(patch));
}

export function addToHistory({ log, chat, commands }: History, entry: EntryRow, match: Lifter): void {
  if (entry.command !== null) commands.add(entry.command);
  const output: EntryOutput = JSON.parse(entry.told);
  chat.push(...(output.chat ?? []));
  addToLog(log, output, entry.version, match);
}

export function addToLog(log: Logged[], output: EntryOutput, version: number, match: Lifter): void {
  log.length = output.keptEvents ?? log.length;
  for (const [index, logged] of (output.events ?? []).entries()) {
    // The first format did not mark where a move begins.
    if (index === 0) logged.opens ??= {};
    logged.event = lift(match, 'event', logged.event, version);
    if (logged.secret?.others) logged.secret.others = lift(match, 'event', logged.secret.others, version);
    log.push(logged);
  }
}

/** The header is missing only while the content itself is lifted. */
export type Lifter = { game: Game; header?: Header };

export function lift(
  { game, header }: Lifter,
  part: keyof Migration,
  value: unknown,
  from: number,
  to = versionOf(game),
): unknown {
  return game.migrations
    .slice(from - 1, to - 1)
    .reduce((old, migration) => migration[part]?.(old, header?.content) ?? old, value as Json);
}
