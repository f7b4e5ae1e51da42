import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { allKeys } from '../keyring.ts';
import { DeadEnd } from '../notices.tsx';

/** Where a notice's link leads. It holds no credential, so it opens only a table at which this browser has a place. */
export function NoticePage({ id }: { id: string }): ReactNode {
  const held = allKeys().find((key) => key.id === id);
  if (held) return <Redirect to={`/t/${held.code}`} replace />;
  return (
    <DeadEnd message="This browser has no place at that table.">
      <p>Open this link in the browser that you play in, or use your private link.</p>
    </DeadEnd>
  );
}
