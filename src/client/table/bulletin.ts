import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';

export const LONGEST_BULLETIN = 8;

/** What is read out of some events: all of them, or in a crowded game this viewer's news and a count of the rest. */
export function bulletinOf(
  events: readonly unknown[],
  { narrate, isNews, isHeadline }: Pick<Screens, 'narrate' | 'isNews' | 'isHeadline'>,
  props: TableProps<PublicTypes>,
  longest = LONGEST_BULLETIN,
): string[] {
  const tell = (some: readonly unknown[]): string[] => some.flatMap((event) => narrate(event, props) ?? []);
  if (!isNews) return tell(events);
  const told = events.filter((event) => isNews(event, props.view) && narrate(event, props) !== undefined);
  const headlinesLast = [false, true].flatMap((rank) => told.filter((event) => Boolean(isHeadline?.(event)) === rank));
  const chosen = new Set(headlinesLast.slice(-longest));
  const news = tell(told.filter((event) => chosen.has(event)));
  const rest = tell(events).length - news.length;
  return news.length > 0 && rest > 0 ? [...news, `${rest} more in the log.`] : news;
}
