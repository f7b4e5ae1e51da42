import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';

export const LONGEST_BULLETIN = 8;

/** What is read out of some events: all of them, or in a crowded game this viewer's news and a count of the rest. */
export function bulletinOf(
  events: readonly unknown[],
  { narrate, isNews }: Pick<Screens, 'narrate' | 'isNews'>,
  props: TableProps<PublicTypes>,
): string[] {
  const tell = (some: readonly unknown[]): string[] => some.flatMap((event) => narrate(event, props) ?? []);
  if (!isNews) return tell(events);
  const news = tell(events.filter((event) => isNews(event, props.view))).slice(-LONGEST_BULLETIN);
  const rest = tell(events).length - news.length;
  return news.length > 0 && rest > 0 ? [...news, `${rest} more in the log.`] : news;
}
