import type { ClientMessage } from '../../protocol/requests.ts';
import { readForTab, writeForTab } from '../kit/storage.ts';

export type Request = ClientMessage & { id: string };

/** Whoever comes back later than this no longer means what they left unsent. */
const KEPT_MS = 5 * 60_000;

/** Keeps a connection's unanswered commands for the same connection after a reload. */
export function leaveUnsent(connection: string, requests: readonly Request[]): void {
  writeForTab(`unsent:${connection}`, requests.length > 0 ? { at: Date.now(), requests } : undefined);
}

export function takeUnsent(connection: string): Request[] {
  const left = readForTab<{ at: number; requests: Request[] }>(`unsent:${connection}`);
  leaveUnsent(connection, []);
  return left && Date.now() - left.at < KEPT_MS ? left.requests : [];
}
