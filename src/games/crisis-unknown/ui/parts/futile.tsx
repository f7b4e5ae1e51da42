import type { ReactNode } from 'react';
import { Notice } from '../../../../megagame/ui/panel.tsx';

/** Says, before something is spent, that it would do nothing. */
export function Futile({ reason }: { reason: string | undefined }): ReactNode {
  if (reason === undefined) return null;
  return (
    <div role="alert">
      <Notice tone="warn">
        <strong>This would do nothing.</strong> {reason}
      </Notice>
    </div>
  );
}
