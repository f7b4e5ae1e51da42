import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from '../kit/button.tsx';
import { OptionList, Stepper } from '../kit/controls.tsx';
import { PictureField } from '../kit/picture-field.tsx';
import type { Choices } from '../kit/studio.ts';
import { withBlank } from './blanks.ts';
import { useDesk } from './editing.ts';
import { NAMING, type Spot } from './guide.ts';
import type { ShapeOf } from './shape.ts';

/** A text that may be longer than this gets several lines. */
export const LONGEST_LINE = 100;
const OTHER = '\u0000';

export interface ControlProps extends Spot {
  label: string;
  /** For the control that a field's help and problems are about. */
  aria?: { 'aria-describedby': string; 'aria-invalid': boolean };
}

/** The control for one word or number. */
export function Control(props: ControlProps): ReactNode {
  const { guide, content, set } = useDesk();
  const { path, shape, value, label, optional, aria } = props;
  const choices = guide.choices(content, path);
  if (choices) return <ChoiceControl {...props} choices={choices} />;
  if (shape.kind === 'text') return <TextControl {...props} shape={shape} />;
  if (shape.kind === 'picture') {
    const { side } = guide.hints(content, path);
    const onChange = (picture: string | undefined): void => set(path, picture, true);
    return <PictureField label={label} value={value as string} side={side} required={!optional} onChange={onChange} />;
  }
  if (shape.kind === 'number') return <NumberControl {...props} shape={shape} />;
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={value === true}
      onChange={({ target }) => set(path, target.checked || (optional ? undefined : false))}
      {...aria}
    />
  );
}

function TextControl({
  path,
  shape,
  value,
  label,
  optional,
  aria,
}: ControlProps & { shape: ShapeOf<'text'> }): ReactNode {
  const { set, renamed } = useDesk();
  const hasChanged = useRef(false);
  const text = `${value ?? ''}`;
  const area = useRef<HTMLTextAreaElement>(null);
  // It grows with its text, and never shrinks, so that the page does not jump.
  useLayoutEffect(() => {
    const box = area.current;
    if (text && box && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }, [text]);
  const shared = {
    ...aria,
    'aria-label': label,
    'data-path': path.join('.'),
    value: text,
    maxLength: Number.isFinite(shape.most) ? shape.most : undefined,
    onChange({ target }: { target: { value: string } }): void {
      hasChanged.current = true;
      set(path, optional && target.value === '' ? undefined : target.value);
    },
    onBlur(): void {
      if (hasChanged.current && NAMING.includes(`${path.at(-1)}`)) renamed(path.slice(0, -1));
      hasChanged.current = false;
    },
  };
  if (shape.pattern?.source.startsWith('^#'))
    return <input {...shared} type="color" value={/^#[\da-f]{6}$/i.test(text) ? text : '#000000'} />;
  // An input would drop the line breaks that a file's text has.
  const isLong = (shape.most > LONGEST_LINE && !shape.pattern) || text.includes('\n');
  return isLong ? <textarea {...shared} ref={area} rows={2} /> : <input {...shared} autoComplete="off" />;
}

function NumberControl({
  path,
  shape,
  value,
  label,
  optional,
}: ControlProps & { shape: ShapeOf<'number'> }): ReactNode {
  const { guide, set, change } = useDesk();
  if (typeof value !== 'number') {
    return (
      <Button aria-label={`Give a number: ${label}`} onClick={() => change((now) => withBlank(guide, now, path))}>
        Give a number
      </Button>
    );
  }
  const { min, max, whole } = shape;
  const step = whole ? 1 : max - min <= 1 ? 0.1 : 0.5;
  return (
    <span className="row">
      <Stepper label={label} value={value} min={min} max={max} step={step} onChange={(to) => set(path, to)} />
      {optional && <IconButton icon={X} label={`Clear: ${label}`} onClick={() => set(path, undefined)} />}
    </span>
  );
}

function ChoiceControl({ choices, ...props }: ControlProps & { choices: Choices }): ReactNode {
  const { set } = useDesk();
  const { path, shape, value, label, optional, aria } = props;
  const other = shape.kind === 'choice' && shape.or?.kind === 'number' ? shape.or : undefined;
  const isOther = other !== undefined && typeof value === 'number' && !choices.some(([id]) => id === `${value}`);
  const choose = (id: string): void => {
    const choice = (shape.kind === 'choice' ? shape.choices : []).find((one) => `${one}` === id) ?? id;
    const chosen = id === OTHER ? other?.min : choice === '' ? undefined : choice;
    set(path, chosen, true);
  };
  const all: Choices = [
    ...(optional ? [['', 'Not set'] as const] : []),
    ...choices,
    ...(other ? [[OTHER, 'A number'] as const] : []),
  ];
  return (
    <>
      <Menu label={label} value={isOther ? OTHER : `${value ?? ''}`} choices={all} onChange={choose} aria={aria} />
      {isOther && <NumberControl {...props} label={`${label}: the number`} shape={other} />}
    </>
  );
}

interface MenuProps extends Pick<ControlProps, 'label' | 'aria'> {
  value: string;
  choices: Choices;
  /** What it says while it has no value. */
  prompt?: string;
  onChange(value: string): void;
}

/** A value that is not among its choices is shown for what it is, and never as the first of them. */
export function Menu({ label, value, choices, prompt = 'Choose one', onChange, aria }: MenuProps): ReactNode {
  const { guide, content } = useDesk();
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)} {...aria}>
      {!choices.some(([id]) => id === value) && (
        <option value={value} disabled>
          {value === '' ? prompt : guide.reword(content, `"${value}"`)}
        </option>
      )}
      <OptionList of={choices} />
    </select>
  );
}

/** A list of things that are chosen from a menu. */
export function Chips({
  path,
  shape,
  value,
  label,
  optional,
  aria,
}: ControlProps & { shape: ShapeOf<'list'> }): ReactNode {
  const { guide, content, set } = useDesk();
  const items = Array.isArray(value) ? value : [];
  const choices = guide.choices(content, [...path, 0]) ?? [];
  const { refers, distinct = refers !== undefined } = guide.hints(content, path);
  const left = choices.filter(([id]) => !distinct || !items.includes(id));
  const put = (list: unknown[]): void => set(path, optional && list.length === 0 ? undefined : list, true);
  const { item } = shape;
  const add = (id: string): void =>
    put([...items, (item.kind === 'choice' ? item.choices : []).find((one) => `${one}` === id) ?? id]);
  return (
    <div className="wrap st-chips">
      {items.map((one, index) => {
        const name = choices.find(([id]) => id === `${one}`)?.[1] ?? guide.reword(content, `"${one}"`);
        return (
          <span key={index} className="st-chip inline-row control">
            <bdi>{name}</bdi>
            <IconButton
              icon={X}
              size={16}
              label={`Remove from ${label}: ${name}`}
              onClick={() => put(items.toSpliced(index, 1))}
            />
          </span>
        );
      })}
      {items.length < shape.most && left.length > 0 && (
        <Menu label={`Add to ${label}`} value="" prompt="Add…" choices={left} onChange={add} aria={aria} />
      )}
    </div>
  );
}
