import { z } from 'zod';
import { createdSchema } from '../../protocol/answers.ts';
import {
  CHANGE_KINDS,
  COLUMN_CHOICES_FORM,
  COLUMN_USES,
  type ColumnUse,
  PAPER_SIZES,
  parseColumnChoices,
  type RosterPreview,
} from '../../protocol/files.ts';
import { customSchema } from '../../protocol/requests.ts';
import type { Operation } from './operation.ts';

export const MEDIA_TYPES = {
  brink: 'application/gzip',
  csv: 'text/csv; charset=utf-8',
  json: 'application/json',
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export const fileQuerySchema = z.object({
  paper: z.enum(PAPER_SIZES).default('a4'),
  only: z.string().max(100).optional(),
  merge: z.stringbool().default(false),
  columns: z.string().max(2000).refine(parseColumnChoices, `it must be ${COLUMN_CHOICES_FORM}`).optional(),
  seats: z
    .string()
    .regex(/^\d{1,4}(,\d{1,4}){0,199}$/, 'it must be seat numbers, such as 3,7')
    .optional(),
  origin: z
    .url({ protocol: /^https?$/ })
    .max(200)
    .optional(),
});

const GAME = '/api/games/{id}';
const MATCH = '/api/matches/{id}';

const flaws = z.array(z.object({ where: z.string(), cause: z.string() }));
const seats = z.array(z.int());
const notes = z.array(z.string());
const use = z.enum(Object.keys(COLUMN_USES) as ColumnUse[]);
const rosterSchema = z.object({
  cast: z.array(z.object({ name: z.string(), seats, placed: z.boolean(), person: z.int().optional() })),
  flaws,
  notes,
  columns: z.array(z.object({ column: z.string(), heading: z.string(), sample: z.string(), use })),
  changes: z.array(z.object({ kind: z.enum(CHANGE_KINDS), name: z.string(), from: seats, to: seats })),
  reprint: seats,
}) satisfies z.ZodType<RosterPreview>;

function download(path: string, summary: string, caller?: Operation['caller'], query?: z.ZodObject): Operation {
  const gives = MEDIA_TYPES[path.split('.').at(-1) as keyof typeof MEDIA_TYPES];
  return { method: 'get', path, summary, caller, query, gives, answer: z.unknown() };
}

function upload(path: string, summary: string, caller: Operation['caller'], answer: z.ZodType): Operation {
  return { method: 'post', path, summary, caller, takesFile: true, answer };
}

const links = fileQuerySchema.pick({ origin: true });

export const FILE_OPERATIONS: Record<string, Operation> = {
  exportWorkbook: download(`${GAME}/scenario.xlsx`, 'Export the house scenario as a workbook', 'host'),
  exportJson: download(`${GAME}/scenario.json`, 'Export the house scenario as JSON', 'host'),
  checkScenario: upload(
    `${GAME}/scenario`,
    'Check a scenario, and get it as JSON',
    'host',
    z.looseObject({ flaws, notes, scenario: z.unknown().optional() }),
  ),
  createCustomMatch: {
    method: 'post',
    path: '/api/matches/custom',
    summary: 'Make a table with a scenario of its own',
    caller: 'host',
    body: customSchema,
    answer: createdSchema,
  },
  printGame: download(
    `${GAME}/kit.pdf`,
    'Print the house kit, with no secrets',
    undefined,
    fileQuerySchema.pick({ paper: true }),
  ),
  printScenario: {
    ...upload(`${GAME}/kit.pdf`, 'Print the kit of a scenario, with its secrets', 'host', z.unknown()),
    query: fileQuerySchema.pick({ paper: true }),
    gives: MEDIA_TYPES.pdf,
  },
  previewRoster: {
    ...upload(`${MATCH}/roster`, 'As a facilitator, see where a roster would seat people', 'token', rosterSchema),
    query: fileQuerySchema.pick({ merge: true, columns: true }),
  },
  exportCastWorkbook: download(`${MATCH}/cast.xlsx`, 'As a facilitator, export the cast as a workbook', 'token', links),
  exportCastCsv: download(`${MATCH}/cast.csv`, 'As a facilitator, export the cast as CSV', 'token', links),
  backUpMatch: download(
    `${MATCH}/backup.brink`,
    'As a facilitator, download the whole match for `brink import`',
    'token',
  ),
  printMatch: download(
    `${MATCH}/kit.pdf`,
    'As a facilitator, print the match’s kit',
    'token',
    fileQuerySchema.omit({ merge: true, columns: true }),
  ),
};
