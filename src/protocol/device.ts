import type { MatchRef, PersonInfo } from './messages.ts';

/** The size of a saved game that a device will open, and of what is packed in it. */
export const SAVED_GAME_BYTES = { packed: 32_000_000, unpacked: 256_000_000 };

/** A request that would have gone to a server. */
export interface DeviceRequest {
  method: string;
  /** From `/api` on, with its query. */
  url: string;
  token: string | undefined;
  body: Uint8Array | undefined;
}

export interface DeviceResponse {
  status: number;
  type: string;
  body: Uint8Array;
}

/** What bringing a file in has done. One that `differs` is left out, unless it is to replace the device's own copy. */
export interface OpenedGame extends MatchRef {
  outcome: 'opened' | 'differs';
  finished: boolean;
}

/** The people of a game that has come in a file, the host first. */
export type TakenIn = (PersonInfo & { token: string })[];

/** The worker that takes a server's place. */
export interface DeviceWorker {
  /** Bots think in a second worker, which the page opens, since the oldest Safari's workers cannot. */
  start(openAnother: () => Promise<MessagePort>): void;
  respond(request: DeviceRequest): Promise<DeviceResponse>;
  connect(port: MessagePort): void;
}
