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
