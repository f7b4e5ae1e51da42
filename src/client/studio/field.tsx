import { Plus, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useId, useRef } from 'react';
import { isObject } from '../../engine/json.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import type { Path } from '../kit/studio.ts';
import { withBlank } from './blanks.ts';
import { Chips, Control, type ControlProps, LONGEST_LINE, Menu } from './controls.tsx';
import { type Desk, useDesk } from './editing.ts';
import { NAMING, type Spot } from './guide.ts';
import { ListControl } from './lists.tsx';
import { Guard, Messages, problemsWithin } from './problems.tsx';
import { isPlain, type Part, partsOf, patternOf, type Shape, startsWith } from './shape.ts';

/** Any part of the content, with its label, its help and its problems. A page that is all one field is `bare` of the first two. */
export function Field({ path, bare }: { path: Path; bare?: boolean }): ReactNode {
  const desk = useDesk();
  const { guide, content, problems, sought, set } = desk;
  const spot = guide.spot(content, path);
  const { shape, value, optional } = spot;
  const { Editor, refers } = guide.hints(content, path);
  const [label, help] = [guide.label(content, path), bare ? '' : guide.help(content, path)];
  const isChips = shape.kind === 'list' && (shape.item.kind === 'choice' || refers !== undefined);
  const isLeaf = isPlain(shape) || isChips;
  const isGroup = !isLeaf && !bare && shape.kind !== 'other';

  // The fields of a record or a term show its own problems, and an editor of a list shows those of its items.
  const shown = problemsWithin(problems, path).filter(
    (one) => isLeaf || (shape.kind === 'list' ? one.path.length === path.length : Editor !== undefined || !value),
  );
  const isEmpty = shape.kind === 'text' && shape.fewest > 0 && !optional && `${value ?? ''}`.trim() === '';
  const messages = isEmpty ? ['It cannot be empty.'] : shown.map(({ message }) => message);

  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const isSought = sought !== undefined && startsWith(sought, path);
  // An inner field's effect runs first, so the innermost keeps the focus.
  useEffect(() => {
    if (!isSought || !sought || box.current?.contains(document.activeElement)) return;
    const target = `[aria-invalid="true"], [data-path="${CSS.escape(sought.join('.'))}"]`;
    (box.current?.querySelector<HTMLElement>(target) ?? box.current)?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'center' });
  }, [isSought, sought]);

  const aria = { 'aria-describedby': `${id}help ${id}problems`, 'aria-invalid': messages.length > 0 };
  const props: ControlProps = { ...spot, label, aria };
  const usual = isChips ? <Chips {...props} shape={shape} /> : <Body {...props} />;
  const control = Editor ? (
    <Guard content={content} instead={usual}>
      <Editor {...desk} path={path} value={value} label={label} />
    </Guard>
  ) : (
    usual
  );
  const size = isGroup ? 'is-group' : bare || Editor || isChips || isWordy(shape) ? 'is-wide' : undefined;
  const Heading = shape.kind === 'flag' && !Editor ? 'label' : 'div';
  return (
    <div
      ref={box}
      tabIndex={-1}
      className={classes('st-field', size)}
      {...(!isPlain(shape) && { role: 'group', 'aria-label': label })}
    >
      {!bare && (
        <Heading className="st-label row">
          {Heading === 'label' && control}
          <span>{label}</span>
          {isGroup && optional && value !== undefined && shape.kind !== 'list' && (
            <IconButton icon={Trash2} size={18} label={`Remove: ${label}`} onClick={() => set(path, undefined)} />
          )}
        </Heading>
      )}
      {!isGroup && Heading !== 'label' && !bare && control}
      {help && (
        <p id={`${id}help`} className="muted">
          {help}
        </p>
      )}
      <Messages id={`${id}problems`} of={messages} />
      {(isGroup || bare) && control}
    </div>
  );
}

function isWordy(shape: Shape): boolean {
  return shape.kind === 'picture' || (shape.kind === 'text' && shape.most > LONGEST_LINE && !shape.pattern);
}

function Body(props: ControlProps): ReactNode {
  const { guide, content, change } = useDesk();
  const { path, shape, value, label } = props;
  if (isPlain(shape)) return <Control {...props} />;
  if (shape.kind === 'list') return <ListControl {...props} shape={shape} />;
  if (shape.kind === 'other') return null;
  if (!isObject(value)) {
    return (
      <Button aria-label={`Add: ${label}`} onClick={() => change((now) => withBlank(guide, now, path))}>
        <Plus size={18} /> Add
      </Button>
    );
  }
  if (shape.kind === 'record') return <Fields path={path} />;
  /** It keeps what the old type and the new have in common. */
  const retype = (type: string): void => {
    const parts = partsOf(shape, { type });
    const kept = partsOf(shape, value)
      .filter((old) => parts.some(({ key, shape: next }) => key === old.key && next.kind === old.shape.kind))
      .map(({ key }) => [key, value[key]]);
    change((now) => withBlank(guide, now, path, { ...Object.fromEntries(kept), type }));
  };
  return (
    <>
      <Menu label={label} value={`${value.type}`} choices={guide.choices(content, path) ?? []} onChange={retype} />
      <Fields path={path} />
    </>
  );
}

/** The fields of a record or a term, with the problems that none of them shows. */
export function Fields({ path, except = [] }: { path: Path; except?: readonly string[] }): ReactNode {
  const desk = useDesk();
  const parts = shownParts(desk, desk.guide.spot(desk.content, path));
  const isElsewhere = (key: string | number | undefined): boolean =>
    key !== undefined &&
    (parts.some((part) => part.key === key) ||
      desk.paged.some((page) => `${page}.`.startsWith(`${patternOf([...path, key])}.`)));
  const shown = parts.filter(({ key }) => !except.includes(key));
  const headings = shown.map(({ key }) => desk.guide.hints(desk.content, [...path, key]).heading);
  const own = problemsWithin(desk.problems, path).filter((one) => !isElsewhere(one.path[path.length]));
  return (
    <>
      <Messages of={own.map(({ message }) => message)} />
      <div className="st-fields hidden-if-empty">
        {shown.map(({ key }, index) => (
          <Fragment key={key}>
            {headings[index] && headings[index] !== headings[index - 1] && <h3>{headings[index]}</h3>}
            <Field path={[...path, key]} />
          </Fragment>
        ))}
      </div>
    </>
  );
}

/** A name comes first, and what is seldom wanted last. A record is left out if all that is in it has a page of its own. */
export function shownParts(desk: Pick<Desk, 'guide' | 'content' | 'paged'>, { path, shape, value }: Spot): Part[] {
  const { guide, content, paged } = desk;
  const shown = partsOf(shape, value).filter(({ key }) => {
    const spot = guide.spot(content, [...path, key]);
    if (paged.includes(patternOf(spot.path)) || guide.isHidden(content, spot)) return false;
    return spot.shape.kind !== 'record' || shownParts(desk, spot).length > 0;
  });
  const rank = ({ key, optional, shape: own }: Part): number => {
    const isSeldom = optional && own.kind !== 'picture' && !guide.hints(content, [...path, key]).Editor;
    return NAMING.includes(key) ? -1 : Number(isSeldom);
  };
  return shown.toSorted((a, b) => rank(a) - rank(b));
}
