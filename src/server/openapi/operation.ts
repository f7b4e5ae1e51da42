import type { ZodObject, ZodType } from 'zod';

/** One HTTP route, with the schemas that it reads and answers by. */
export interface Operation {
  method: 'get' | 'post';
  path: string;
  summary: string;
  /** A watcher may give the table's code in place of a token. A host shows the server's key, if it has one. */
  caller?: 'token' | 'watcher' | 'host';
  query?: ZodObject;
  body?: ZodType;
  /** Whether its body is a file, as it is. */
  takesFile?: true;
  answer: ZodType;
  /** The media type of an answer that is a file. */
  gives?: string;
}
