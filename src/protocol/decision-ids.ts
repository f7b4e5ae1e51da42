/** A decision's id as clients know it. A rewind reopens old decisions, and what was sent for them must stay stale. */
export function publicId({ rewinds }: { rewinds: number }, decision: string): string {
  return rewinds === 0 ? decision : `${decision}~${rewinds}`;
}

/** Its id as the game knows it. */
export function gameId(decision: string): string {
  return decision.replace(/~\d+$/, '');
}
