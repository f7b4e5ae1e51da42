import { type ReactNode, useState } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { useTimeout } from '../kit/timeout.ts';
import { bulletinOf } from './bulletin.ts';

/** Events are gathered for this long, and then read out together. */
const GATHER_MS = { table: 300, hall: 4000 };

interface AnnouncerProps {
  screens: Screens;
  props: TableProps<PublicTypes>;
  /** Whether play is waiting for any of this viewer's roles. */
  waitedFor: boolean;
  timeOuts: readonly string[];
}

/** Tells a screen reader what has happened, and then that it is their turn. What came before the page opened is in the log. */
export function Announcer({ screens, props, waitedFor, timeOuts }: AnnouncerProps): ReactNode {
  const { events } = props;
  const [said, setSaid] = useState({ number: 0, text: '', events: events.length, waitedFor: false });
  // A rewind takes events away.
  if (said.events > events.length) setSaid({ ...said, events: events.length });
  if (said.waitedFor && !waitedFor) setSaid({ ...said, waitedFor });

  const called = waitedFor && !said.waitedFor;
  const speak = (): void => {
    const sentences = [...bulletinOf(events.slice(said.events), screens, props), ...(called ? ['Over to you.'] : [])];
    const words = sentences.length > 0 ? { number: said.number + 1, text: sentences.join(' ') } : said;
    setSaid({ ...words, events: events.length, waitedFor });
  };
  const due = called || said.events < events.length;
  const wait = screens.isNews && !called ? GATHER_MS.hall : GATHER_MS.table;
  // More may be due as soon as something has been said.
  useTimeout(speak, due && wait, said.events);

  return (
    <div className="visually-hidden announcer" aria-live="polite">
      <p key={said.number}>{said.text}</p>
      {timeOuts.map((words) => (
        <p key={words}>{words}</p>
      ))}
    </div>
  );
}
