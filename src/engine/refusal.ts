export type RefusalCode =
  | 'malformed'
  | 'too-large'
  | 'too-fast'
  | 'unauthorised'
  | 'forbidden'
  | 'not-found'
  | 'stale'
  | 'conflict'
  | 'illegal'
  | 'unsupported'
  | 'damaged'
  | 'unavailable';

/** A request that changes nothing, with the reason in a player's words. Any other error is a fault of ours. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
