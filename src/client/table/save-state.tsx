import { Check, CloudOff, Eye, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../kit/classes.ts';
import { ON_DEVICE } from '../kit/site.ts';
import type { SessionProps } from './session.ts';

/** Whether what this player did has counted. */
export function SaveState({ session: { connected, unanswered, drafts, parts } }: SessionProps): ReactNode {
  const [Icon, words] = !connected
    ? [CloudOff, unanswered + drafts.length > 0 ? 'Not sent yet' : 'Reconnecting']
    : unanswered + drafts.length > 0
      ? [LoaderCircle, ON_DEVICE ? 'Saving' : 'Sending']
      : parts.you.actors.length > 0 || parts.you.company
        ? [Check, 'Saved']
        : [Eye, 'Watching'];
  return (
    <span className={classes('save-state inline-row', !connected && 'error')} role={connected ? undefined : 'alert'}>
      <Icon size={13} /> {words}
    </span>
  );
}
