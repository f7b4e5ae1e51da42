import type { ReactNode } from 'react';
import { minutesAndSeconds, useNow } from '../../client/kit/countdown.tsx';
import { Tag } from './panel.tsx';

/** A wait this long is shown in red. */
const OVERDUE_SECONDS = 180;

export function Waited({ since }: { since: number | undefined }): ReactNode {
  const now = useNow();
  const seconds = Math.max(0, Math.round((now - (since ?? now)) / 1000));
  return <Tag tone={seconds >= OVERDUE_SECONDS ? 'danger' : undefined}>Waiting {minutesAndSeconds(seconds)}</Tag>;
}
