import type { core, ZodType } from 'zod';
import { Refusal } from './refusal.ts';

const PROBLEMS_SHOWN = 5;
const LONGEST_PROBLEM = 200;

/** Validates input from outside, or refuses it with the path and the reason of each problem. */
export function parse<T>(
  schema: ZodType<T>,
  input: unknown,
  what: string,
  fix?: (issue: core.$ZodIssue) => string | undefined,
): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  const problems = issues.slice(0, PROBLEMS_SHOWN).map((issue) => {
    const { path, message } = issue;
    const problem = (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, LONGEST_PROBLEM);
    const remedy = fix?.(issue);
    return remedy ? `${problem} (${remedy})` : problem;
  });
  if (issues.length > PROBLEMS_SHOWN) problems.push(`and ${issues.length - PROBLEMS_SHOWN} more`);
  throw new Refusal('malformed', `Invalid ${what}. ${problems.join('; ')}`);
}

/** The same for what a person sends. If the trouble is with text that they typed, it is said in a sentence. */
export function parseSent<T>(schema: ZodType<T>, input: unknown, what: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [sentence] = result.error.issues.flatMap((issue) => aboutText(issue) ?? []);
  if (sentence) throw new Refusal('malformed', sentence);
  return parse(schema, input, what);
}

function aboutText(issue: core.$ZodIssue): string | undefined {
  const field = issue.path.findLast((part) => typeof part === 'string');
  if (field === undefined) return undefined;
  const subject = `The ${field.slice(0, LONGEST_PROBLEM).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `${subject} can have at most ${issue.maximum} characters.`;
  if (issue.code === 'too_small' && issue.origin === 'string') {
    return issue.minimum === 1
      ? `${subject} cannot be empty.`
      : `${subject} needs at least ${issue.minimum} characters.`;
  }
  return issue.message.startsWith('it ') ? `${subject}${issue.message.slice(2)}.` : undefined;
}
