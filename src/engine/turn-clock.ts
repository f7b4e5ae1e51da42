import { z } from 'zod';
import type { Setting } from './types.ts';

/** The optional clock that games played in turns share. Their content holds it as `turnSeconds`; zero is off. */
export const turnSecondsSchema: z.ZodType<number> = z.int().min(0).max(3600);

export const TURN_CLOCK: Setting = {
  key: 'turnSeconds',
  label: 'Turn clock',
  help: 'When time runs out, a harmless move is made for the player.',
  control: {
    type: 'choice',
    choices: [
      { value: 0, label: 'Off' },
      { value: 30, label: '30 s' },
      { value: 60, label: '1 min' },
      { value: 180, label: '3 min' },
    ],
  },
};
