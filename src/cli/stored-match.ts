import type { Command } from 'commander';
import { must } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { games } from '../games/index.ts';
import { rulesetFor } from '../match/cast.ts';
import { printDataOf } from '../match/hall/print-data.ts';
import type { MatchState } from '../match/match.ts';
import { type Restored, restore } from '../match/saves/saved.ts';
import type { PrintData } from '../protocol/files.ts';
import type { Store } from '../store/store.ts';
import { idOf } from './archives.ts';
import { openStorage } from './storage.ts';

export const ORIGIN_HELP = 'the server’s address as phones reach it, such as http://192.168.1.20:4747';

/** By its code or id. */
export async function storedMatch(store: Store, match: string): Promise<Restored> {
  return restore(must(await store.load(await idOf(store, match))), games);
}

export function stateOf({ game, header, record }: Restored): MatchState {
  return { header, record, ruleset: rulesetFor(game, header, record) };
}

/** It reads beside a running server. Only a game with a hall has badges, and so needs an origin. */
export async function storedPrintData(command: Command, match: string, [origin]: string[] = []): Promise<PrintData> {
  const { store } = await openStorage(command, { visiting: true, existing: true });
  const restored = await storedMatch(store, match).finally(() => store.close());
  const { game, header } = restored;
  if (!game.hall) return { game: game.id, content: header.content, badges: [], keptBadges: [], people: [], view: null };
  if (!origin) throw new Refusal('malformed', `Seat codes need --origin: ${ORIGIN_HELP}.`);
  return printDataOf(stateOf(restored), origin);
}
