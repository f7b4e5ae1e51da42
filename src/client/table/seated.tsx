import type { ReactNode } from 'react';
import { KeptScope } from '../kit/kept.ts';
import { NamesInUse } from '../kit/sentence.tsx';
import { Loading } from '../notices.tsx';
import type { Feed } from './connection.ts';
import { Outage } from './outage.tsx';
import type { SessionProps } from './session.ts';

export function Connecting({ feed }: { feed: Feed }): ReactNode {
  return (
    <main>
      <Outage serverFault={feed.serverFault} />
      <Loading what="Connecting" />
    </main>
  );
}

/** What one viewer's lobby or stage stands in. */
export function Seated({ session: { parts }, children }: SessionProps & { children: ReactNode }): ReactNode {
  const { id, host, seats } = parts.table;
  return (
    <KeptScope value={`${id}:${parts.you.self?.id}`}>
      <NamesInUse names={[host.name, ...seats.flatMap((seat) => (seat.person ? seat.name : []))]}>
        {children}
      </NamesInUse>
    </KeptScope>
  );
}
