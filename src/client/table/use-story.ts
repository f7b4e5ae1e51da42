import { useMemo } from 'react';
import { count } from '../../engine/lists.ts';
import type { PublicTypes } from '../../engine/types.ts';
import type { FormerName } from '../../protocol/messages.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { useKept } from '../kit/kept.ts';
import { shownEvents } from '../kit/report.ts';
import { bulletinOf } from './bulletin.ts';
import type { TableSession } from './session.ts';
import { lastPresent, type NarratedMove, narrateMoves, type SeenEvents, tellTimeOut } from './story.ts';

const NO_NAMES: FormerName[] = [];
/** How far back a crowded game is searched for a move that is news to this viewer. */
const MOVES_SEARCHED = 40;

/** How far a viewer has followed the game. Nobody can tell where eyes are, so only their move or their word moves it on. */
export interface ReadMarker {
  seen: SeenEvents;
  /** The first event that they may have missed. */
  from: number;
  /** The time-outs that they have not yet read of, in words. */
  timeOuts: string[];
  markRead(): void;
}

export function useReadMarker({ parts, events, moves }: TableSession, screens: Screens): ReadMarker {
  const { actors } = parts.you;
  const formerNames = parts[`names:${actors.join()}`] ?? NO_NAMES;
  const shown = shownEvents.useValue();
  const seen = useMemo(
    () => ({
      events: events.slice(0, shown),
      moves,
      seats: actors.filter((actor) => actor !== 'facilitator'),
      formerNames,
    }),
    [events, shown, moves, actors, formerNames],
  );
  const [read, setRead] = useKept('news-read', { events: 0, timeOut: 0 });
  // A crowded game has alerts of its own, for those who are there to see them.
  const unread = (screens.isNews && parts.table.pace !== 'daily' ? [] : seen.seats).flatMap((seat) => {
    const timeOut = parts[`timeOut:${seat}`];
    const role = actors.length > 1 ? parts.table.seats[seat]?.role : undefined;
    return timeOut && timeOut.at > read.timeOut ? { at: timeOut.at, words: tellTimeOut(timeOut, role) } : [];
  });
  const present = useMemo(() => lastPresent(seen, screens), [seen, screens]);
  return {
    seen,
    // A rewind takes events away.
    from: read.events > events.length ? present : Math.max(present, read.events),
    timeOuts: unread.map(({ words }) => words),
    markRead: () =>
      setRead({ events: seen.events.length, timeOut: Math.max(read.timeOut, ...unread.map(({ at }) => at)) }),
  };
}

export interface Story {
  /** The whole log. */
  sentences: string[];
  /** The last move, or in a crowded game the last that is news to this viewer. */
  latest: NarratedMove | undefined;
  /** The moves from the marker on. */
  missed: NarratedMove[];
}

export function useStory(
  { seen, from }: ReadMarker,
  screens: Screens,
  props: TableProps<PublicTypes>,
  /** Nobody was there to watch, as over days or behind a curtain. */
  unwatched: boolean,
): Story {
  const { name, reference } = props;
  const all = useMemo(() => narrateMoves(seen, screens, { name, reference }), [seen, screens, name, reference]);
  const sentences = useMemo(() => all.flatMap((passage) => passage.sentences), [all]);
  if (!screens.isNews) return { sentences, latest: all.at(-1), missed: all.filter(({ at }) => at >= from) };
  const searched = unwatched
    ? Math.max(
        MOVES_SEARCHED,
        count(all, ({ at }) => at >= from),
      )
    : MOVES_SEARCHED;
  const news = all.slice(-searched).flatMap((passage, index, some) => {
    const events = seen.events.slice(passage.at, some[index + 1]?.at);
    // One move may settle a whole phase's orders.
    const told = bulletinOf(events, screens, props, unwatched ? events.length : undefined);
    return told.length > 0 ? { ...passage, sentences: told } : [];
  });
  return { sentences, latest: news.at(-1) ?? all.at(-1), missed: news.filter(({ at }) => at >= from) };
}
