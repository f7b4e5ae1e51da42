import { test } from 'vitest';

/** How often a random test repeats: a quick sample, or its full length under `npm run soak -- samples`. */
export const sample = (quick, full) => (process.env.FULL_LENGTH ? full : quick);

/** For a dear test that is the same for each game or role: every nth case, and all of them in that soak. */
export const everyNth = (nth, cases) =>
  sample(
    cases.filter((_, index) => index % nth === 0),
    cases,
  );

/** For a long journey through parts that shorter tests also visit. Only that soak runs it. */
export const longTest = sample(test.skip, test);
