import { useEffect, useState } from 'react';
import type { GameInfo, Problem, ServerInfo } from '../protocol/messages.ts';
import { ON_DEVICE } from './kit/site.ts';
import { transport } from './transport.ts';

export class ApiError extends Error {
  readonly code: Problem['code'] | 'offline';

  constructor({ code, message }: { code: ApiError['code']; message: string }) {
    super(message);
    this.code = code;
  }
}

interface Sending {
  token?: string;
  /** With one it is a POST: of a file as it is, or of anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
}

export async function api<Answer>(path: string, sending: Sending = {}): Promise<Answer> {
  return (await send(path, sending)).json().catch(offline);
}

export async function send(path: string, { token, body, signal }: Sending): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await transport
    .fetch(`/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal,
    })
    .catch(offline);
  if (response.ok) return response;
  const { error }: { error: Problem } = await response.json().catch(offline);
  throw new ApiError(error);
}

function offline(): never {
  const message = ON_DEVICE
    ? 'The games could not be fetched. Check your network, and reload the page.'
    : 'The server cannot be reached. Check that you are on its network.';
  throw new ApiError({ code: 'offline', message });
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

let catalogue: Promise<GameInfo[]> | undefined;

/** It is fetched once, however many ask, and again only after a failure. */
export function loadGames(): Promise<GameInfo[]> {
  catalogue ??= api<{ games: GameInfo[] }>('/games').then(
    ({ games }) => games,
    (error: unknown) => {
      catalogue = undefined;
      throw error;
    },
  );
  return catalogue;
}

export function useGameInfo(game: string): GameInfo | undefined {
  return useLoaded(loadGames).value?.find(({ id }) => id === game);
}
