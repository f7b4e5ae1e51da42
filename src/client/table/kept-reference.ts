import { readStored, writeStored } from '../kit/storage.ts';

/** A larger one is not kept, since it must leave room for the browser's seats. */
const MOST_CHARACTERS = 400_000;

/** A game's reference is most of a first update, so the browser keeps the last that it was sent, with the server's key for it. */
export interface KeptReference {
  key: string;
  value: unknown;
}

export function keptReference(): KeptReference | undefined {
  return readStored('reference');
}

export function keepReference(reference: KeptReference): void {
  if (JSON.stringify(reference).length <= MOST_CHARACTERS) writeStored('reference', reference);
}
