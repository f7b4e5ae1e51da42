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

/** There is no room to queue this just now. Nothing is wrong with it, so it can be tried again. */
export class Busy extends Refusal {
  constructor(message: string) {
    super('too-fast', message);
  }
}
