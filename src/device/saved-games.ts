import { concatBytes } from '@noble/hashes/utils.js';
import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import { count } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { statusOf } from '../match/record.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { carryOutImport, planImport } from '../match/saves/importing.ts';
import type { Restored } from '../match/saves/saved.ts';
import { requireSound, whyUnsound } from '../match/saves/soundness.ts';
import { type OpenedGame, SAVED_GAME_BYTES } from '../protocol/device.ts';
import { LIMITS } from '../protocol/limits.ts';
import { ARCHIVE_VERSION, parseMatch, parseVersion, piecesOf } from '../store/archive-format.ts';
import type { WholeMatch } from '../store/store.ts';

/** Deflate makes at most about a thousand times as much of this. */
const STEP_BYTES = 16 * 1024;

/** The file that `brink export` would write. */
export async function packGame(whole: WholeMatch): Promise<Uint8Array> {
  const pieces: string[] = [];
  for await (const piece of piecesOf([whole])) pieces.push(piece);
  return gzipSync(strToU8(pieces.join('')));
}

/** Brings in a file of one match. It loses no move that was made here, unless it is to `replace` them. */
export async function openGame(registry: MatchRegistry, file: Uint8Array, replace: boolean): Promise<OpenedGame> {
  const { store } = registry.platform;
  const whole = matchIn(file);
  const { id, code } = whole.match;
  let restored: Restored;
  try {
    restored = requireSound(whole, registry.games);
  } catch (error) {
    throw new Refusal('malformed', whyUnsound(error, code));
  }
  const finished = statusOf(restored.record) === 'finished';
  if (!finished) requirePlayableHere(restored);
  const plan = await planImport(store, whole, true);
  if (plan.outcome === 'replaced' && !replace) return { id, code, finished, outcome: 'differs' };
  await registry.forget(id);
  await carryOutImport(store, whole, plan);
  return { id, code, finished, outcome: 'opened' };
}

function requirePlayableHere({ header, record }: Restored): void {
  const reason =
    header.facilitator === 'human'
      ? 'has a facilitator'
      : header.pace === 'daily'
        ? 'is played over days'
        : count(record.people, ({ attends }) => attends === 'device') > LIMITS.sharers &&
          `has more than ${LIMITS.sharers} people`;
  if (reason)
    throw new Refusal(
      'unsupported',
      `This game ${reason}, so it needs a server. Once over, it opens here as a replay.`,
    );
}

function matchIn(file: Uint8Array): WholeMatch {
  const [head = '', line, another] = unpack(file).split('\n', 3);
  const version = parseVersion(head);
  if (version === undefined) throw notSaved();
  if (version > ARCHIVE_VERSION) throw new Refusal('unsupported', 'This file was saved by a newer Brink.');
  if (!line) throw new Refusal('malformed', 'This file holds no game.');
  if (another) throw new Refusal('malformed', 'This is a backup of several games. “brink export” saves one.');
  try {
    return parseMatch(line);
  } catch {
    throw damaged();
  }
}

function unpack(file: Uint8Array): string {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const gunzip = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < file.length; at += STEP_BYTES) {
    try {
      gunzip.push(file.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= file.length);
    } catch {
      throw file[0] === 0x1f ? damaged() : notSaved();
    }
    if (length > SAVED_GAME_BYTES.unpacked)
      throw new Refusal('too-large', `A saved game may unpack to at most ${SAVED_GAME_BYTES.unpacked / 1e6} MB.`);
  }
  return strFromU8(concatBytes(...chunks));
}

function notSaved(): Refusal {
  return new Refusal('malformed', 'This is not a game that Brink saved. Choose a file whose name ends in .brink.');
}

function damaged(): Refusal {
  return new Refusal('malformed', 'This file is damaged or cut short.');
}
