import { ArrowUp, Gavel, ShoppingBasket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../../client/kit/button.tsx';
import { Segmented } from '../../../../../client/kit/controls.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { at } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { Open } from '../../../ui/parts/seat.tsx';
import { MISSES } from '../public/index.ts';
import { Treasury } from './basket.tsx';
import { MarketBoard } from './market-board.tsx';
import { Purchases } from './queue.tsx';
import { type ShoppingEditor, useShopping } from './use-shopping.ts';

const HIGHEST_LIMIT = 99;

const PLACES = [
  { value: 'front', label: 'Buy early' },
  { value: 'back', label: 'Buy late' },
] as const;

const RAIDS = [
  { value: false, label: 'Go without' },
  { value: true, label: 'Take one over' },
];

/** Over days: a Markets Officer's bid, place and purchases, all on one sealed order. */
export function ShoppingScreen({ decision }: { decision: Open<'shopping'> }): ReactNode {
  const { say } = useFacts();
  const editor = useShopping(decision);
  const { order, forecast, left, change } = editor;
  const dear = forecast.filter(({ miss }) => miss === 'capital').length;
  const { corporation, capital, sealed } = decision.ask;
  const detail =
    order.list.length > 0
      ? say`${plural(order.list.length, 'share')} listed${dear > 0 ? `, ${dear} more than you can afford` : ''}. ${left} Capital left at today’s prices.`
      : say`You have ${left} Capital. Tap shares to list them.`;
  return (
    <>
      <Prompt
        yours={!sealed}
        title={sealed ? 'Sealed until Play ends' : 'Leave your order for the markets'}
        detail={detail}
      />
      <div className="mg-page cu-desk">
        <div>
          <Panel title="Your sealed bid" icon={<Gavel size={18} />}>
            <Amount
              label="Bid"
              note="Always paid. Higher bidders can step in before or behind you."
              value={order.bid}
              max={capital - order.donation}
              onChange={(bid) => change({ bid })}
            />
            <Segmented
              label="Your place"
              value={order.place}
              choices={PLACES}
              onChange={(place) => change({ place })}
            />
          </Panel>
          <Treasury
            basket={{
              donation: order.donation,
              donate: (donation) => change({ donation }),
              left: capital - order.bid - order.donation,
            }}
          />
          <MarketBoard buyer={corporation} shopping={editor.onBoard} />
        </div>
        <div>
          <ShoppingList editor={editor} />
          <Purchases />
        </div>
      </div>
    </>
  );
}

function ShoppingList({ editor: { order, forecast, change } }: { editor: ShoppingEditor }): ReactNode {
  const { names, say } = useFacts();
  const { list, raids } = order;
  return (
    <Panel
      title="Your shopping list"
      icon={<ShoppingBasket size={18} />}
      aside={list.length > 0 && <Tag tone="good">Sealed</Tag>}
    >
      <p className="muted">
        As Play ends it is bought from the top, at the prices of your turn. List more than you can afford, in case some
        are gone. You can change it until then.
      </p>
      <ol className="plain-list cu-ruled cu-shopping hidden-if-empty">
        {list.map((line, index) => {
          const find = at(forecast, index);
          const name = `${index + 1}. ${names.market(line.market)}${line.from ? `, from ${names.team(line.from)}` : ''}`;
          const without = list.toSpliced(index, 1);
          return (
            <li key={index}>
              <div className="row">
                <b>{name}</b>
                {index > 0 && (
                  <IconButton
                    icon={ArrowUp}
                    size={18}
                    label={`Move up: ${name}`}
                    onClick={() => change({ list: without.toSpliced(index - 1, 0, line) })}
                  />
                )}
                <IconButton
                  icon={X}
                  size={18}
                  label={`Strike off: ${name}`}
                  onClick={() => change({ list: without })}
                />
              </div>
              <Amount
                label={`Limit for ${name}`}
                note={find.miss ? say`Not today: ${MISSES[find.miss]}` : `It costs ${find.price} today`}
                value={line.limit}
                min={1}
                max={HIGHEST_LIMIT}
                onChange={(limit) => change({ list: list.with(index, { ...line, limit }) })}
              >
                Pay at most
              </Amount>
            </li>
          );
        })}
      </ol>
      {list.length > 0 && (
        <>
          <p>If a share has gone and no empty one is left:</p>
          <Segmented
            label="If no empty share is left"
            value={raids}
            choices={RAIDS}
            onChange={(to) => change({ raids: to })}
          />
          {raids && (
            <p className="muted">It is taken from the largest rival there, even one to whom you promised peace.</p>
          )}
        </>
      )}
    </Panel>
  );
}
