import { Refusal } from '../engine/refusal.ts';

/** What is stored of a match is not what was written. It names the match by id, since its code would let a reader in. */
export class Damage extends Refusal {
  /** What is wrong, as a clause. */
  readonly fault: string;

  constructor(id: string, fault: string) {
    const offer = `Whoever runs the server can go back to its last sound position with “brink recover ${id}”.`;
    super('damaged', `Match ${id} is damaged: ${fault}. ${offer}`);
    this.fault = fault;
  }
}

export function missingEntry(id: string, seq: number): Damage {
  return new Damage(id, `entry ${seq} of its journal is missing`);
}
