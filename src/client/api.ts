import { useEffect, useState } from 'react';
import type { GameInfo, Problem, ServerInfo } from '../protocol/messages.ts';

export class ApiError extends Error {
  readonly code: Problem['code'] | 'offline';

  constructor({ code, message }: { code: ApiError['code']; message: string }) {
    super(message);
    this.code = code;
  }
}

/** With a body it is a POST. */
export async function api<Answer>(
  path: string,
  { token, body }: { token?: string; body?: object } = {},
): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new ApiError({
      code: 'offline',
      message: 'The server cannot be reached. Check that you are on its network.',
    });
  }
  if (!response.ok) throw new ApiError((answer as { error: Problem }).error);
  return answer as Answer;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Runs `load` whenever it changes, so it must be a constant or memoised. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded;
}

export function loadServer(): Promise<ServerInfo> {
  return api('/server');
}

let catalogue: GameInfo[] | undefined;

export async function loadGames(): Promise<GameInfo[]> {
  catalogue ??= (await api<{ games: GameInfo[] }>('/games')).games;
  return catalogue;
}
