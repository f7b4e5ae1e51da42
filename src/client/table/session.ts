import type { Parts } from '../../protocol/messages.ts';
import type { Key } from '../keyring.ts';
import type { GameManifest, Screens } from '../kit/contract.ts';
import type { Feed, ServerConnection } from './connection.ts';

/** This browser at one table: what every part of the lobby and the stage works from. */
export interface TableSession extends Feed {
  parts: Parts;
  held: Key;
  manifest: GameManifest;
  connection: ServerConnection;
}

/** A crowded game's screens are shown while its old events are still `UNLOADED`. Any other's need them all. */
export function awaitsHistory({ gap }: Feed, { isNews }: Screens): boolean {
  return gap !== undefined && !isNews;
}

export interface SessionProps {
  session: TableSession;
}
