import type { Parts } from '../../protocol/messages.ts';
import type { Key } from '../keyring.ts';
import type { GameManifest } from '../kit/contract.ts';
import type { Feed, ServerConnection } from './connection.ts';

/** This browser at one table: what every part of the lobby and the stage works from. */
export interface TableSession extends Feed {
  parts: Parts;
  held: Key;
  manifest: GameManifest;
  connection: ServerConnection;
}

export interface SessionProps {
  session: TableSession;
}
