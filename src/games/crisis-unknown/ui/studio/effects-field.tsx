import type { ReactNode } from 'react';
import type { EditorProps, Path } from '../../../../client/kit/studio.ts';
import { count, range } from '../../../../engine/lists.ts';
import { plural } from '../../../../engine/words.ts';
import { describeEffect } from '../../public/describe-effects.ts';
import { idsOf } from '../../public/lookup.ts';
import { namesOf } from '../../public/names.ts';
import { MOST_ROUNDS } from '../../public/terms.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { type EffectForm, effectForms, type Field } from '../parts/effect-forms.ts';
import { EffectList } from '../parts/effects-editor.tsx';
import { boundAt, wordsAt } from './references.ts';
import type { World } from './world.ts';

const MOST_EFFECTS = 40;
const DEEPEST = 3;

/** The console's editor, with the choices that a player will make, and with chances and conditions. */
export function EffectsField({ content, path, value, set, Fields, Problems }: EditorProps<World>): ReactNode {
  const effects = (value ?? []) as Effect[];
  const names = namesOf(content);
  const self = boundAt(content, path).find((word) => word === '$self');
  return (
    <EffectList
      effects={effects}
      forms={formsAt(content, path, self)}
      self={self}
      most={MOST_EFFECTS}
      describe={(effect) => describeEffect(effect, names)}
      onChange={(changed) => set(path, changed, changed.length !== effects.length)}
      more={(effect, index) =>
        'otherwise' in effect ? <Fields path={[...path, index]} /> : <Problems path={[...path, index]} deep />
      }
    />
  );
}

function formsAt(world: World, path: Path, self: string | undefined): Map<Effect['type'], EffectForm> {
  const names = namesOf(world);
  const board = {
    nations: idsOf(world.nations),
    corporations: idsOf(world.corporations),
    numbers: world.numbers,
    rounds: MOST_ROUNDS,
    tracks: Object.fromEntries(world.storylines.map(({ id }) => [id, 0])),
  };
  const widened = (field: Field): Field => {
    if (field.key === 'rounds') return { key: 'rounds', label: 'For how long', options: DURATIONS, isNumber: true };
    if (!('options' in field)) return field;
    const has = (word: string): boolean => field.options.some(([id]) => id === word);
    const fits = (word: string): boolean => {
      if (word === '$corporation') return board.corporations.some(has);
      return word === '$nation' || word === '$backers'
        ? board.nations.some(has)
        : !/^\$(nation|corporation)s$/.test(word);
    };
    const words = wordsAt(world, path, field.key).filter(([word]) => fits(word) && !has(word));
    // Whatever leaves the field out stays first, and so is the usual choice.
    return { ...field, options: field.options.toSpliced(has('') ? 1 : 0, 0, ...words) };
  };
  const usual = effectForms({ board, reference: world, names, say: names.say }, { self });
  const forms = new Map<Effect['type'], EffectForm>(
    [...usual].map(([type, form]) => [type, { ...form, fields: form.fields.map(widened) }]),
  );
  if (count(path, (step) => step === 'effects' || step === 'otherwise') > DEEPEST) return forms;
  const branches = { effects: [], otherwise: [] };
  const condition = { type: 'at-least', measure: { type: 'round' }, amount: 3 } as const;
  return forms
    .set('chance', { name: 'By chance…', fields: [], usual: { type: 'chance', percent: 50, ...branches } })
    .set('if', { name: 'Only if…', fields: [], usual: { type: 'if', condition, ...branches } });
}

const DURATIONS = [
  ['', 'For good'] as const,
  ...range(MOST_ROUNDS + 1).map(
    (more) => [`${more}`, more === 0 ? 'This round' : `This round and ${plural(more, 'more', 'more')}`] as const,
  ),
];
