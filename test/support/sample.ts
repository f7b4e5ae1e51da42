/** How often a random test repeats: a quick sample, or its full length under `npm run soak -- samples`. */
export const sample = (quick, full) => (process.env.FULL_LENGTH ? full : quick);
