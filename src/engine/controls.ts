import type { Setting } from './types.ts';

/** A setting's control that offers these values, each under its label. */
export function choiceControl(...pairs: [value: string | number, label: string][]): Setting['control'] {
  return { type: 'choice', choices: pairs.map(([value, label]) => ({ value, label })) };
}
