/** What has changed in a match. The news holds no more than that: a node always catches up from the tables. */
export type Topic = 'entries' | 'presence' | 'deleted';

export interface Lease {
  /** How long ago it was last renewed, or null if nobody had it. */
  unattendedMs: number | null;
  /** Whether it was another node's, which has stopped. */
  inherited: boolean;
}

/** A lease or a presence that has not been renewed for this long has lapsed. */
export const LEASE_MS = 5000;

/**
 * How the nodes on one database share their matches. Nothing here guards the journal, whose keys do that: a lease
 * only keeps two nodes from both playing the bots, and news that is lost only comes late.
 */
export interface Cluster {
  /** Renews this node's leases on these matches and takes any that are free. Resolves to those that it now holds. */
  lease(ids: readonly string[]): Promise<Map<string, Lease>>;
  /** Gives up the lease on a match that needs nobody to run it. */
  release(id: string): Promise<void>;
  /** The matches whose node has stopped. */
  orphans(): Promise<string[]>;
  isLeased(id: string): Promise<boolean>;
  /** The number of each match's last entry. */
  heads(ids: readonly string[]): Promise<Map<string, number>>;
  /** Says, by match, who is connected to this node. Null is nobody. */
  setPresence(presence: ReadonlyMap<string, string | null>): Promise<void>;
  /** What the other nodes have said of each match. */
  presenceElsewhere(ids: readonly string[]): Promise<Map<string, string[]>>;
  announce(topic: Topic, id: string): void;
  /** Listens for the other nodes' news. Calling it again mends a connection that has dropped. */
  listen(hear: (topic: Topic, ids: string[]) => void): Promise<void>;
  /** Leaves this node's matches for the others to take at once. */
  close(): Promise<void>;
}
