import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasRepeats } from './public/lookup.ts';
import { CORPORATION_ROLES, NATION_ROLES, ROLE_IDS, ROLES } from './roles.ts';

const folder = new URL('./', import.meta.url);
const sources = readdirSync(folder, { recursive: true }).filter((file) => /(?<!test|testing)\.tsx?$/.test(file));
const matching = (pattern) => sources.filter((file) => pattern.test(readFileSync(new URL(file, folder), 'utf8')));

test('no rule or screen compares the name of a phase, so none can overlook a new one', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(matching(/phase [!=]== '|switch \([\w.]*phase\)|Partial<Record<Phase/i)).toEqual([]);
});

test('no module names a role, and each decision of a team’s officer is one role’s', () => {
  const quoted = new RegExp(`'(${ROLE_IDS.filter((role) => role !== 'markets').join('|')})'`);
  expect(matching(quoted).filter((file) => file.startsWith('modules'))).toEqual([]);
  for (const roles of [NATION_ROLES, CORPORATION_ROLES])
    expect(hasRepeats(roles.flatMap((role) => ROLES[role].decides))).toBe(false);
});
