import { readFile, stat } from 'node:fs/promises';
import { nestsDeeperThan } from '../engine/json.ts';

const LARGEST_BYTES = 2 * 1024 * 1024;
const DEEPEST_NESTING = 32;

/** Reads a game's content from JSON, in any encoding that a text editor is likely to have saved it in. */
export async function readScenario(path: string): Promise<unknown> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(`There is no scenario file at ${path}.`);
  if (file.size > LARGEST_BYTES) throw new Error(`${path} is larger than the 2 MB that a scenario may be.`);
  const bytes = await readFile(path);
  let scenario: unknown;
  try {
    scenario = JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`${path} is not valid JSON: ${(error as Error).message}`);
  }
  if (nestsDeeperThan(scenario, DEEPEST_NESTING))
    throw new Error(`${path} nests deeper than ${DEEPEST_NESTING} levels.`);
  return scenario;
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}
