import type { Post } from './posts.ts';

const SLOWEST_ANSWER_MS = 10_000;

export type Answer = Pick<Response, 'status' | 'headers'>;

/** Makes one request. It fails when no answer comes. */
export type Transport = (post: Post) => Promise<Answer>;

/** It follows no redirect, and reads no body: every service gives its waits in headers too. */
export const httpTransport: Transport = async ({ url, headers, body }) => {
  const signal = AbortSignal.timeout(SLOWEST_ANSWER_MS);
  const response = await fetch(url, { method: 'POST', headers, body: body as string, redirect: 'manual', signal });
  await response.body?.cancel();
  return response;
};
