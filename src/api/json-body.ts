import { nestsDeeperThan } from '../engine/json.ts';
import { Refusal } from '../engine/refusal.ts';
import { LIMITS } from '../protocol/limits.ts';
import { tooLarge } from './problems.ts';

const utf8 = new TextDecoder();

/** Reads the body of a request or a socket's message. An empty one is nothing. */
export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > LIMITS.messageBytes) throw tooLarge();
  if (bytes.length === 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Refusal('malformed', 'The message is not valid JSON.');
  }
  if (nestsDeeperThan(value, LIMITS.nesting)) {
    throw new Refusal('malformed', `A message may nest at most ${LIMITS.nesting} levels deep.`);
  }
  return value;
}
