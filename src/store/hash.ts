import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** Nothing in a browser. It is ten times as fast, which counts when a hall's whole journal is checked. */
const native = globalThis.process?.getBuiltinModule?.('crypto');

/** SHA-256, in base64url. */
export function hashText(text: string): string {
  return native?.hash('sha256', text, 'base64url') ?? base64url(sha256(utf8ToBytes(text)));
}

export function base64url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
