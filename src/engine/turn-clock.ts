import { z } from 'zod';
import { choiceControl } from './controls.ts';
import type { Setting } from './types.ts';

/** The optional clock that games played in turns share. Their content holds it as `turnSeconds`; zero is off. */
export const turnSecondsSchema: z.ZodType<number> = z.int().min(0).max(3600);

export const TURN_CLOCK: Setting = {
  key: 'turnSeconds',
  label: 'Turn clock',
  help: 'When time runs out, a harmless move is made for the player.',
  control: choiceControl([0, 'Off'], [30, '30 s'], [60, '1 min'], [180, '3 min']),
};
