import { z } from 'zod';

export const memoSchema = z.object({ round: z.int(), question: z.string(), text: z.string() });

const personReportSchema = z.object({
  id: z.int(),
  name: z.string(),
  team: z.string(),
  roles: z.string(),
  playedOn: z.enum(['device', 'paper']).nullable().describe('Null for someone who has not come.'),
  figures: z.array(z.number().nullable()).describe('One for each column. Null is not known, or not yet shown.'),
  moments: z.array(z.object({ round: z.int(), text: z.string() })),
  memos: z.array(memoSchema),
});

export const reportSchema = z.object({
  title: z.string(),
  code: z.string(),
  rounds: z.int().describe('How many it covers.'),
  withheld: z.boolean().describe('Whether all but attendance waits for the end of the game.'),
  columns: z.array(z.object({ title: z.string(), help: z.string() })),
  people: z.array(personReportSchema),
  questions: z.array(z.object({ idea: z.string(), meaning: z.string(), happened: z.string(), ask: z.string() })),
});

export type Memo = z.infer<typeof memoSchema>;
export type PersonReport = z.infer<typeof personReportSchema>;
export type Report = z.infer<typeof reportSchema>;
