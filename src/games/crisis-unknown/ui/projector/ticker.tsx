import { type ReactNode, useMemo, useState } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { useFacts } from '../parts/facts.tsx';
import { Pages } from '../parts/pages.tsx';
import { type NewsItem, newsIn, nextItem, urgentItem } from './news.ts';

const ITEM_MS = 7000;
const GRAVE_MS = 20_000;

export function useNews(): NewsItem[] {
  const { board, events, reference } = useFacts();
  return useMemo(() => newsIn(events, reference, board), [events, reference, board]);
}

/** Each item in turn, along the foot of the screen. An announcement stays in it until its phase ends. */
export function Ticker({ news }: { news: readonly NewsItem[] }): ReactNode {
  const { title } = useFacts().reference;
  const items = news.filter(({ announced, current }) => current || !announced);
  const [{ shown, chosen }, setTurn] = useState<{ shown: string[]; chosen?: string }>({ shown: [] });
  const item = urgentItem(items, shown) ?? items.find(({ key }) => key === chosen) ?? nextItem(items, shown);
  const moveOn = (): void => {
    if (!item) return;
    const done = [...shown.filter((key) => key !== item.key), item.key];
    setTurn({ shown: done, chosen: nextItem(items, done)?.key });
  };
  return (
    <footer className={classes('cu-ticker row', item?.announced && 'is-announcement', item?.grave && 'is-grave')}>
      <b data-tone={item?.mark === 'verified' ? 'good' : undefined}>
        {item?.announced ? 'Control' : item?.grave ? 'Alert' : (item?.mark ?? 'News')}
      </b>
      <Pages key={item?.key} ms={item?.grave ? GRAVE_MS : ITEM_MS} onDone={moveOn}>
        <div className="cu-centred column">
          <p dir="auto">{item?.text ?? title}</p>
        </div>
      </Pages>
    </footer>
  );
}
