import { timingSafeEqual } from 'node:crypto';
import type { FastifyRequest, FastifySchema } from 'fastify';
import { Refusal } from '../engine/refusal.ts';
import { hashToken } from '../match/randomness.ts';
import { isLoopback } from './addresses.ts';
import { operationWith } from './schemas.ts';
import type { Services } from './services.ts';

/** A page on another site may not act here. Scripts send no origin, and need none. */
export function requireOwnOrigin({ headers, host }: FastifyRequest, others: readonly string[]): void {
  const { origin } = headers;
  if (origin === undefined || others.includes(origin) || origin.replace(/^https?:\/\//, '') === host) return;
  throw new Refusal('forbidden', 'This server does not take requests from pages on other sites. See --origin.');
}

export function tokensOf({ headers }: FastifyRequest): string[] {
  if (headers.authorization === undefined) return [];
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
  if (!token) throw new Refusal('unauthorised', 'Send the token as "Authorization: Bearer <token>".');
  return [token];
}

/** The schema of a route that calls `requireKey`. */
export const withKeyIfAny = operationWith({ security: [{}, { key: [] }] as FastifySchema['security'] });

/** A server that has no key asks for none. */
export async function requireKey(request: FastifyRequest, { key, throttles }: Services): Promise<void> {
  if (key === undefined) return;
  const digest = (text: string): Buffer => Buffer.from(hashToken(text));
  await throttles.guesses.guess(request.address, async () => {
    const [shown] = tokensOf(request);
    if (shown !== undefined && timingSafeEqual(digest(shown), digest(key))) return;
    throw new Refusal('unauthorised', shown ? 'That is not this server’s key.' : 'This server asks for its key.');
  });
}

/** Whether it comes from the server's own machine, and not through a proxy there. */
export function isLocal({ ip, headers }: FastifyRequest): boolean {
  return isLoopback(ip) && headers['x-forwarded-for'] === undefined && headers.forwarded === undefined;
}
