import type { FastifyError, FastifyReply, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { STATUS } from '../api/problems.ts';
import { Refusal } from '../engine/refusal.ts';
import { COLUMN_CHOICES_FORM, FILE_LIMITS, PAPER_SIZES, parseColumnChoices, tooLargeFor } from '../protocol/files.ts';

export const MEDIA_TYPES = {
  brink: 'application/gzip',
  csv: 'text/csv; charset=utf-8',
  json: 'application/json',
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

type Format = keyof typeof MEDIA_TYPES;

/** The part of a route's schema that says that its body is a file. */
export const FILE_BODY = {
  consumes: ['application/octet-stream'],
  body: z.custom<Buffer | undefined>().transform((bytes) => bytes ?? Buffer.alloc(0)),
};

/** The options of a route that takes a file, which has a limit of its own. */
export function uploadLimit(kind: 'roster' | 'scenario'): Pick<RouteShorthandOptions, 'bodyLimit' | 'errorHandler'> {
  return {
    bodyLimit: FILE_LIMITS[kind],
    errorHandler(error: FastifyError): never {
      throw error.statusCode === STATUS['too-large'] ? new Refusal('too-large', tooLargeFor(kind)) : error;
    },
  };
}

/** Sets the headers of a download, and returns its body. */
export function attachment(reply: FastifyReply, name: string, format: Format, bytes: Uint8Array): Buffer {
  reply.header('content-disposition', `attachment; filename="${name}.${format}"`).type(MEDIA_TYPES[format]);
  return Buffer.from(bytes);
}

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
