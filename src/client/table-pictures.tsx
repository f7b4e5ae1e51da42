import { type ReactNode, useEffect, useMemo } from 'react';
import { getOrMake } from '../engine/memo.ts';
import type { MatchRef } from '../protocol/messages.ts';
import { send } from './api.ts';
import { PictureScope, type PictureSource } from './kit/picture-scope.ts';

/** Lets the screens inside show a table's pictures. Each is fetched once, when it is first shown. */
export function TablePictures({ table: { id, code }, children }: { table: MatchRef; children: ReactNode }): ReactNode {
  const source = useMemo(() => sourceFor({ id, code }), [id, code]);
  useEffect(() => source.release, [source]);
  return <PictureScope value={source}>{children}</PictureScope>;
}

function sourceFor({ id, code }: MatchRef): PictureSource & { release(): void } {
  const requests = new Map<string, Promise<string>>();
  const addresses = new Map<string, string>();
  const request = async (path: string): Promise<string> => {
    try {
      const response = await send(`/matches/${id}/picture?code=${code}&path=${encodeURIComponent(path)}`, {});
      const address = URL.createObjectURL(await response.blob());
      addresses.set(path, address);
      return address;
    } catch (error) {
      requests.delete(path);
      throw error;
    }
  };
  return {
    known: (path) => addresses.get(path),
    load: (path) => getOrMake(requests, path, () => request(path)),
    release(): void {
      for (const address of addresses.values()) URL.revokeObjectURL(address);
      addresses.clear();
      requests.clear();
    },
  };
}
