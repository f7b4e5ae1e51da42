import { createHash, createHmac } from 'node:crypto';
import { chacha20 } from '@noble/ciphers/chacha.js';
import { range } from '../engine/lists.ts';
import { Rng } from '../engine/rng.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/limits.ts';
import type { Platform } from './platform.ts';

const BLOCK_BYTES = 64;
const NONCE = new Uint8Array(12);

/** A ChaCha20 key stream of its own for each use of each of a match's streams. */
export function secretRng(secret: string, stream: string, use: number): Rng {
  const key = createHmac('sha256', Buffer.from(secret, 'hex')).update(`${use}:${stream}`).digest();
  let block = 0;
  let words = new DataView(new ArrayBuffer(0));
  let offset = 0;
  return new Rng(() => {
    if (offset === words.byteLength) {
      const bytes = new Uint8Array(BLOCK_BYTES);
      chacha20(key, NONCE, bytes, bytes, block++);
      words = new DataView(bytes.buffer);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  });
}

export function newSecret(platform: Platform): string {
  return platform.entropy(32).toString('hex');
}

export function newCode(platform: Platform): string {
  return codeFrom(new Rng(() => platform.entropy(4).readUInt32LE()), CODE_LENGTH);
}

export function codeFrom(rng: Rng, length: number): string {
  return range(length)
    .map(() => CODE_ALPHABET[rng.int(CODE_ALPHABET.length)])
    .join('');
}

/** 192 bits that only a holder of the match's secret can work out, and that differ for each purpose. */
export function keyFrom(secret: string, purpose: string): string {
  return createHmac('sha256', Buffer.from(secret, 'hex')).update(purpose).digest('base64url').slice(0, 32);
}

export function newToken(platform: Platform): string {
  return platform.entropy(24).toString('base64url');
}

/** Tokens are long and random, so a plain hash is enough to keep them out of the data folder. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
