import type { Parts } from '../../protocol/messages.ts';
import type { Key } from '../keyring.ts';
import type { Face } from '../kit/contract.ts';
import type { Feed, Line } from './line.ts';

/** This browser at one table: what every part of the lobby and the stage works from. */
export interface Sitting extends Feed {
  parts: Parts;
  held: Key;
  face: Face;
  line: Line;
}
