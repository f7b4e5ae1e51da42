/** How often a random test repeats: a quick sample, or its full length under `npm run soak -- samples`. */
export const sample = (quick, full) => (process.env.FULL_LENGTH ? full : quick);

/** For a dear test that is the same for each game or role: every other case, and all of them in that soak. */
export const everyOther = (cases) =>
  sample(
    cases.filter((_, index) => index % 2 === 0),
    cases,
  );
