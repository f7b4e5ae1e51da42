import { chacha20 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { range } from '../engine/lists.ts';
import { Rng } from '../engine/rng.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/limits.ts';
import { base64url, hashText } from '../store/hash.ts';
import type { Platform } from './platform.ts';

const BLOCK_BYTES = 64;
const NONCE = new Uint8Array(12);

/** A ChaCha20 key stream of its own for each use of each of a match's streams. */
export function secretRng(secret: string, stream: string, use: number): Rng {
  const key = derive(secret, `${use}:${stream}`);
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
  return bytesToHex(platform.entropy(32));
}

export function newCode(platform: Platform): string {
  return codeFrom(new Rng(() => randomWord(platform)), CODE_LENGTH);
}

export function codeFrom(rng: Rng, length: number): string {
  return range(length)
    .map(() => CODE_ALPHABET[rng.int(CODE_ALPHABET.length)])
    .join('');
}

/** 192 bits that only a holder of the match's secret can work out, and that differ for each purpose. */
export function keyFrom(secret: string, purpose: string): string {
  return base64url(derive(secret, purpose)).slice(0, 32);
}

export function newToken(platform: Platform): string {
  return base64url(platform.entropy(24));
}

/** Tokens are long and random, so a plain hash is enough to keep them out of the data folder. */
export function hashToken(token: string): string {
  return hashText(token);
}

export function randomWord(platform: Platform): number {
  return platform.entropy(4).reduceRight((word, byte) => word * 256 + byte, 0);
}

function derive(secret: string, purpose: string): Uint8Array {
  return hmac(sha256, hexToBytes(secret), utf8ToBytes(purpose));
}
