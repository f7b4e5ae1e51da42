import { createCipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '../engine/lists.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/limits.ts';
import { hashToken, keyFrom, newCode, newToken, randomWord, secretRng } from './randomness.ts';

const SECRET = 'ab'.repeat(32);
const wordsOf = (rng, count) => range(count).map(() => rng.int(2 ** 32));

test('a stream is ChaCha20 as OpenSSL computes it, across several blocks', () => {
  const key = createHmac('sha256', Buffer.from(SECRET, 'hex')).update('1:deal').digest();
  const bytes = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(200));
  expect(wordsOf(secretRng(SECRET, 'deal', 1), 50)).toEqual(range(50).map((word) => bytes.readUInt32LE(4 * word)));
});

test('keys, tokens and their hashes are as OpenSSL computes them', () => {
  for (const text of ['', 'Zoë 🎲', '\ud83c', ...range(50).map(String)]) {
    const key = createHmac('sha256', Buffer.from(SECRET, 'hex')).update(text).digest();
    expect(keyFrom(SECRET, text)).toBe(key.toString('base64url').slice(0, 32));
    expect(newToken({ entropy: (bytes) => key.subarray(0, bytes) })).toBe(key.toString('base64url', 0, 24));
    expect(randomWord({ entropy: (bytes) => key.subarray(0, bytes) })).toBe(key.readUInt32LE());
    expect(hashToken(text)).toBe(createHash('sha256').update(text).digest('base64url'));
  }
});

test('another secret, stream or use shares no word with it', () => {
  const streams = [
    secretRng(SECRET, 'deal', 1),
    secretRng(SECRET, 'deal', 2),
    secretRng(SECRET, 'dice', 1),
    secretRng(SECRET, '1deal', 1),
    secretRng(SECRET, 'deal', 11),
    secretRng('cd'.repeat(32), 'deal', 1),
  ];
  expect(new Set(streams.flatMap((rng) => wordsOf(rng, 40))).size).toBe(streams.length * 40);
});

test('a code is one of over 800 million, and any letter can stand anywhere in it', () => {
  expect(CODE_ALPHABET.length ** CODE_LENGTH).toBeGreaterThan(8e8);
  const codes = range(2000).map(() => newCode({ entropy: randomBytes }));
  for (const place of range(CODE_LENGTH)) {
    expect(new Set(codes.map((code) => code[place]))).toEqual(new Set(CODE_ALPHABET));
  }
});
