import { useEffect, useState } from 'react';
import { type Key, keep, keyFor } from '../keyring.ts';
import { useAwake } from '../kit/awake.ts';
import type { GameManifest } from '../kit/contract.ts';
import { manifestOf } from '../manifests.ts';
import { usePage } from '../page.tsx';
import { tableTitle } from '../table-title.ts';
import { toast } from '../toasts.tsx';
import type { Feed } from './connection.ts';

/** What a page does for as long as it is at a table, whoever is looking. Gives the table's game, once that is known. */
export function useTable({ id, code, token }: Key, feed: Feed): GameManifest | undefined {
  const { parts, denied } = feed;
  const manifest = parts && manifestOf(parts.table.game);
  usePage(parts && manifest && tableTitle(manifest.title, parts.table), manifest?.id);
  useUrgentNews(feed);
  useAwake(
    !denied && parts?.table.status === 'playing' && parts.table.pace !== 'daily' && parts.table.paused !== 'adjourned',
  );
  const who = parts?.you.self ?? parts?.you.company?.[0];
  const overDays = (parts?.table.pace === 'daily' && parts.table.status !== 'finished') || undefined;
  useEffect(() => {
    if (who && keyFor(code)?.token === token) keep({ id, code }, { who, overDays });
  }, [who, overDays, id, code, token]);
  return manifest;
}

function useUrgentNews({ parts, chat, olderChat }: Feed): void {
  const [read, setRead] = useState<number>();
  useEffect(() => {
    if (!parts) return;
    const news =
      read === undefined ? undefined : chat.slice(Math.max(0, read - olderChat)).findLast(({ urgent }) => urgent);
    if (news) toast(news.text, 'news');
    setRead(olderChat + chat.length);
  }, [parts, chat, olderChat, read]);
}
