import './effects-editor.css';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../client/kit/button.tsx';
import { must } from '../../../../engine/lists.ts';
import { Menu, Words } from '../../../../megagame/ui/fields.tsx';
import { describeEffect } from '../../public/describe-effects.ts';
import type { Effect } from '../../public/vocabulary.ts';
import {
  type EffectForm,
  type EffectScope,
  effectForms,
  type Field,
  usualEffect,
  valueIn,
  withField,
} from './effect-forms.ts';
import { useFacts } from './facts.tsx';
import { Count } from './fields.tsx';

const MOST_EFFECTS = 12;

interface EffectsEditorProps extends EffectScope {
  effects: readonly Effect[];
  onChange(effects: Effect[]): void;
}

/** Builds a ruling from the same effects that cards and operations have, and reads each one back in words. */
export function EffectsEditor({ effects, onChange, ...scope }: EffectsEditorProps): ReactNode {
  const facts = useFacts();
  const { self } = scope;
  return (
    <EffectList
      effects={effects}
      forms={effectForms(facts, scope)}
      self={self}
      most={MOST_EFFECTS}
      describe={(effect) => describeEffect(effect, facts.names, self ? { self } : {})}
      onChange={onChange}
    />
  );
}

interface EffectListProps extends Omit<EffectsEditorProps, 'motion'> {
  forms: ReadonlyMap<Effect['type'], EffectForm>;
  most: number;
  describe(effect: Effect): string;
  /** What to show below an effect's fields. */
  more?(effect: Effect, index: number): ReactNode;
}

/** The editor itself, which needs no game under way. */
export function EffectList({ effects, forms, self, most, describe, more, onChange }: EffectListProps): ReactNode {
  const add = (type: Effect['type']): void => onChange([...effects, usualEffect(type, must(forms.get(type)), self)]);
  const remove = (index: number): void => onChange(effects.toSpliced(index, 1));
  return (
    <div className="mg-stack">
      {effects.map((effect, index) => {
        const form = forms.get(effect.type);
        const name = form?.name ?? 'Effect';
        return (
          <fieldset key={index} className="cu-effect-form framed">
            <legend className="eyebrow">{name}</legend>
            <div className="cu-fields wrap">
              {form?.fields.map((field) => (
                <FieldInput
                  key={field.key}
                  field={field}
                  effect={effect}
                  onChange={(changed) => onChange(effects.with(index, changed))}
                />
              ))}
            </div>
            {more?.(effect, index)}
            <div className="mg-spread">
              <p className="muted">{describe(effect)}</p>
              <IconButton icon={Trash2} size={18} label={`Remove: ${name}`} onClick={() => remove(index)} />
            </div>
          </fieldset>
        );
      })}
      {effects.length < most && (
        <Menu
          label="Add an effect"
          value=""
          options={[['', 'Choose one'], ...[...forms].map(([type, { name }]) => [type, name] as const)]}
          onChange={(type) => add(type as Effect['type'])}
        />
      )}
    </div>
  );
}

/** A headline is the only effect that starts out unfinished. */
export function areComplete(effects: readonly Effect[]): boolean {
  return effects.every((effect) => effect.type !== 'headline' || effect.text.trim() !== '');
}

interface FieldInputProps {
  field: Field;
  effect: Effect;
  onChange(effect: Effect): void;
}

function FieldInput({ field, effect, onChange }: FieldInputProps): ReactNode {
  const value = valueIn(effect, field);
  const set = (to: string | number): void => onChange(withField(effect, field, to));
  if ('limits' in field)
    return <Count label={field.label} value={Number(value ?? 0)} limits={field.limits} onChange={set} />;
  if ('text' in field) return <Words label={field.label} value={String(value)} onChange={set} />;
  const chosen = String(value ?? '');
  // A menu would otherwise seem to say its first choice.
  const stray = field.options.some(([id]) => id === chosen) ? [] : [[chosen, 'Choose one'] as const];
  return <Menu label={field.label} value={chosen} options={[...stray, ...field.options]} onChange={set} />;
}
