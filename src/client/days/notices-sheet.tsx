import type { ReactNode } from 'react';
import type { SessionProps } from '../table/session.ts';
export function NoticesSheet(_: SessionProps & { onClose(): void }): ReactNode {
  return null;
}
