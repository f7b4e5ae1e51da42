import { ArrowUp, ChevronDown, ChevronRight, Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import type { Path } from '../kit/studio.ts';
import { Control, type ControlProps, LONGEST_LINE } from './controls.tsx';
import { useDesk } from './editing.ts';
import { itemsAt, NAMING } from './guide.ts';
import { Guard, ProblemCount, Problems, problemsWithin } from './problems.tsx';
import { isPlain, type ShapeOf, startsWith, valueAt, withValue } from './shape.ts';

type ListProps = ControlProps & { shape: ShapeOf<'list'> };

/** A list inside a form. */
export function ListControl(props: ListProps): ReactNode {
  const { guide, content, problems, sought, Field } = useDesk();
  const { path, shape } = props;
  const items = itemsAt(content, path);
  const [chosen, setOpened] = useState<number>();
  const [led, setLed] = useState<Path>();
  if (sought !== led) {
    setLed(sought);
    if (sought && startsWith(sought, path)) setOpened(Number(sought[path.length]));
  }
  const opened = chosen ?? (items.length === 1 ? 0 : undefined);
  const rows = items.map((_, index) => {
    const item = [...path, index];
    const title = guide.title(content, item);
    const isOpen = opened === index;
    if (isPlain(shape.item)) return <PlainItem key={index} {...guide.spot(content, item)} label={title} />;
    if (shape.item.kind !== 'record') {
      return (
        <div key={index} className="st-item framed">
          <div className="st-item-head spread">
            <strong>{title}</strong>
            <RemoveButton item={item} />
          </div>
          <Field path={item} bare />
        </div>
      );
    }
    return (
      <div key={index} className="st-item framed">
        <div className="st-item-head spread">
          <button type="button" className="row" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? -1 : index)}>
            {isOpen ? <ChevronDown size={18} /> : <ChevronRight size={18} />}
            <ItemName item={item} />
            <ProblemCount amount={problemsWithin(problems, item).length} />
          </button>
          {isOpen && <ItemTools item={item} onMoved={setOpened} />}
        </div>
        {isOpen && <ItemForm item={item} />}
      </div>
    );
  });
  const isTerse = shape.item.kind === 'number' || (shape.item.kind === 'text' && shape.item.pattern !== undefined);
  const isLines = shape.item.kind === 'text' && shape.item.fewest > 1 && shape.item.most <= LONGEST_LINE;
  return (
    <div className={classes('st-list', isTerse ? 'wrap is-terse' : 'one-column', isLines && 'is-lines')}>
      {rows}
      <AddButton list={path} onAdded={setOpened} />
    </div>
  );
}

function PlainItem(props: ControlProps): ReactNode {
  return (
    <div>
      <div className="row st-plain">
        <Control {...props} />
        <RemoveButton item={props.path} />
      </div>
      <Problems path={props.path} />
    </div>
  );
}

export function ItemName({ item }: { item: Path }): ReactNode {
  const { guide, content } = useDesk();
  const { caption } = guide.hints(content, item);
  return (
    <span className="st-name">
      <bdi>{guide.title(content, item)}</bdi> {caption && <small className="muted">{caption}</small>}
    </span>
  );
}

/** An item's fields, beside it as a player will read it. */
export function ItemForm({ item }: { item: Path }): ReactNode {
  const desk = useDesk();
  const { guide, content, Fields } = desk;
  const { Preview, More } = guide.hints(content, item);
  const props = { ...desk, path: item, value: valueAt(content, item), label: guide.title(content, item) };
  return (
    <div className="st-form-frame">
      <div className={classes('st-form', Preview && 'has-preview')}>
        {Preview && (
          <section className="st-preview one-column" aria-label={`As players will read it: ${props.label}`}>
            <p className="eyebrow">As players will read it</p>
            <Guard content={content} instead={<p className="muted">It will show once its problems are mended.</p>}>
              <Preview {...props} />
            </Guard>
          </section>
        )}
        <div className="stack">
          <Fields path={item} />
          {More && <More {...props} />}
        </div>
      </div>
    </div>
  );
}

function useRoom(list: Path): { length: number; isFixed: boolean; isFull: boolean; most: number } {
  const { guide, content } = useDesk();
  const { length } = itemsAt(content, list);
  const { fewest, most } = guide.spot(content, list).shape as ShapeOf<'list'>;
  if (guide.vacancies(content, list)?.length === 0) {
    const needed = guide.choices(content, [...list, 0, 'id'])?.length ?? 0;
    return { length, most: needed, isFixed: length === needed, isFull: true };
  }
  return { length, most, isFixed: fewest === most && length === most, isFull: length >= most };
}

export function AddButton({ list, onAdded }: { list: Path; onAdded(index: number): void }): ReactNode {
  const { guide, content, add } = useDesk();
  const { isFixed, isFull, most } = useRoom(list);
  const noun = guide.noun(content, list);
  if (isFull) return isFixed ? null : <p className="muted">There is room for no more than {most}.</p>;
  const addAndName = (): void => {
    const index = add(list);
    flushSync(() => onAdded(index));
    const fields = ['', ...NAMING.map((key) => `.${key}`)].map(
      (key) => `[data-path="${[...list, index].join('.')}${key}"]`,
    );
    const field = document.querySelector<HTMLInputElement>(fields.join());
    field?.focus();
    field?.select();
  };
  // A list of words may have any label, such as a place's name.
  const isNameless = isPlain(guide.spot(content, [...list, 0]).shape) && !guide.hints(content, list).noun;
  return (
    <Button
      className="st-add"
      aria-label={isNameless ? `Add to ${guide.label(content, list)}` : undefined}
      onClick={addAndName}
    >
      <Plus size={18} /> Add{!isNameless && ` ${/^[aeio]/i.test(noun) ? 'an' : 'a'} ${noun}`}
    </Button>
  );
}

function RemoveButton({ item }: { item: Path }): ReactNode {
  const { guide, content, remove } = useDesk();
  if (useRoom(item.slice(0, -1)).isFixed) return null;
  return (
    <IconButton icon={Trash2} size={18} label={`Remove ${guide.title(content, item)}`} onClick={() => remove(item)} />
  );
}

export function ItemTools({ item, onMoved }: { item: Path; onMoved(index: number): void }): ReactNode {
  const { guide, content, change, duplicate } = useDesk();
  const [list, index] = [item.slice(0, -1), Number(item.at(-1))];
  const { length, isFixed, isFull } = useRoom(list);
  const title = guide.title(content, item);
  const move = (to: number): void => {
    change((now) =>
      withValue(
        now,
        list,
        itemsAt(now, list)
          .toSpliced(index, 1)
          .toSpliced(to, 0, valueAt(now, item) as never),
      ),
    );
    onMoved(to);
  };
  if (isFixed) return null;
  return (
    <span className="inline-row st-tools">
      <IconButton
        icon={ArrowUp}
        size={18}
        label={`Move up: ${title}`}
        disabled={index === 0}
        onClick={() => move(index - 1)}
      />
      <IconButton
        icon={ArrowUp}
        size={18}
        className="st-down"
        label={`Move down: ${title}`}
        disabled={index === length - 1}
        onClick={() => move(index + 1)}
      />
      <IconButton
        icon={Copy}
        size={18}
        label={`Copy ${title}`}
        disabled={isFull}
        onClick={() => onMoved(duplicate(item))}
      />
      <RemoveButton item={item} />
    </span>
  );
}
