/** How the client reaches its matches. */
export interface Transport {
  fetch(
    url: string,
    request: { method: string; headers: Record<string, string>; body?: Blob | string; signal?: AbortSignal },
  ): Promise<Response>;
  /** A class like `WebSocket`. */
  Socket: unknown;
}

/** The static site replaces it before anything is drawn. */
export const transport: Transport = { fetch: (url, request) => fetch(url, request), Socket: undefined };
