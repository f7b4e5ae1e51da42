import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

const SMALLEST_BYTES = 1024;

/** An `onSend` hook for routes with long answers. The work is done off the main thread. */
export async function compress({ headers }: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  const accepted = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');
  if (!accepted || typeof payload !== 'string' || payload.length < SMALLEST_BYTES) return payload;
  reply.headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  return promisify(gzip)(payload);
}
