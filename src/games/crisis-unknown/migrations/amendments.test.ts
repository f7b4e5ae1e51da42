import { expect, test } from 'vitest';
import { crisisUnknown } from '../game.ts';
import { get } from '../public/lookup.ts';
import { referenceOf, scenario } from '../scenario/index.ts';

test('an amendment that was stored with a label loses it, and is told as before', () => {
  const label = `Crisis “${get(scenario.crises, 'asteroid').title}”: threat`;
  const old = { type: 'amended', path: 'crises.asteroid.threat', label, before: 60, after: 55, reason: 'Too hard' };
  const lifted = crisisUnknown.migrations[2].event(old, scenario);
  expect(lifted).not.toHaveProperty('label');
  expect(crisisUnknown.narrate(lifted, { reference: referenceOf(scenario) })).toBe(
    `${label} changes from 60 to 55: Too hard`,
  );
});
