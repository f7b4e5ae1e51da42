import { best } from '../../../../engine/lists.ts';
import { phaseOf } from '../../phases.ts';
import type { Board } from '../../public/board.ts';
import type { Event } from '../../public/events.ts';
import { PRESS_MARKS, type PressMark } from '../../public/module.ts';
import { headlineOf } from '../../public/modules.ts';
import type { Reference } from '../../public/reference.ts';

export interface NewsItem {
  key: string;
  text: string;
  /** Whether it is a facilitator's announcement, and not a headline. */
  announced: boolean;
  /** Set beside it, if it comes from the press. */
  mark?: PressMark | undefined;
  weight: number;
  /** Whether it was made since this phase began. */
  current: boolean;
}

/** The news of the latest Planning or Play and the one before it: announcements and then headlines, newest first. */
export function newsIn(events: readonly Event[], reference: Reference, board?: Board): NewsItem[] {
  const starts = events.flatMap((event, index) =>
    event.type === 'phase' && phaseOf(event).pace === 'timed' ? index : [],
  );
  const from = starts.at(-2) ?? 0;
  const phaseBegan = events.findLastIndex(({ type }) => type === 'phase');
  const items = events.slice(from).flatMap((event, offset): NewsItem[] => {
    const announced = event.type === 'announcement' && event.to.type === 'everyone';
    const story = announced ? { text: event.text, weight: 0, desk: undefined } : headlineOf(event, reference, board);
    if (!story || isOvertaken(event, events, from + offset)) return [];
    const { text, weight } = story;
    const mark = PRESS_MARKS.find((one) => one === story.desk);
    return [{ key: `${from + offset} ${text}`, text, announced, mark, weight, current: from + offset > phaseBegan }];
  });
  return items.reverse().sort((one, other) => Number(other.announced) - Number(one.announced));
}

/** Whether it tells of a warhead of which there is later news. */
function isOvertaken(event: Event, events: readonly Event[], index: number): boolean {
  if (event.type !== 'warhead') return false;
  return events
    .slice(index + 1)
    .some(
      (later) =>
        (later.type === 'warhead' || later.type === 'strike') &&
        later.nation === event.nation &&
        later.region === event.region,
    );
}

/** An announcement that has not yet had a whole turn, which interrupts anything else. */
export function urgentItem(items: readonly NewsItem[], shown: readonly string[]): NewsItem | undefined {
  return items.find(({ key, announced }) => announced && !shown.includes(key));
}

/**
 * What the ticker shows after those with the keys in `shown`, of which the latest is last. Announcements and headlines
 * take turns. Of each, the weightiest that is yet to be shown goes first, and then whichever has waited longest.
 */
export function nextItem(items: readonly NewsItem[], shown: readonly string[]): NewsItem | undefined {
  const last = items.find(({ key }) => key === shown.at(-1));
  const others = items.filter(({ announced }) => announced !== (last?.announced ?? false));
  const due = ({ key, weight }: NewsItem): number => (shown.includes(key) ? -shown.indexOf(key) : 1 + weight);
  return best(others.length > 0 ? others : items, due);
}
