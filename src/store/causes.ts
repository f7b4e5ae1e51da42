/** Why nothing can be saved, in words that hold nothing of the driver's, and so may be shown to anyone. */
export const FAILURE_CAUSES = {
  full: 'The server’s disk is full',
  readOnly: 'The server’s storage has become read-only',
  disk: 'The server’s disk is failing, or has no room',
  corrupt: 'The server’s database is corrupt',
  locked: 'Another program has locked the server’s database',
  away: 'The server cannot reach its storage',
  browserFull: 'This browser’s storage is full',
  browserRefuses: 'This browser refuses to store games',
};

export type FailureCause = keyof typeof FAILURE_CAUSES;

/** For the causes that a player can do something about. */
export const REMEDIES: Partial<Record<FailureCause, string>> = {
  browserFull: 'Delete an old game on the home page, or free some space on the device.',
  browserRefuses: 'Leave private browsing, or let this site store data.',
};

/** PostgreSQL's SQLSTATEs, the system's codes, and SQLite's words, since its driver gives no code for some errors. */
const SIGNS: [FailureCause, RegExp][] = [
  ['full', /^(53100|ENOSPC|EDQUOT) |disk is full/],
  ['readOnly', /^(25006|EROFS) |readonly database/],
  ['disk', /^(58030|EIO) |disk I\/O error/],
  // Our statements are fixed, so one that names what is not there has met a damaged schema.
  [
    'corrupt',
    /^(XX001|XX002|ERR_OUT_OF_RANGE) |image is malformed|malformed database|not a database|no such (table|column)/,
  ],
  ['locked', /database is locked/],
];

export function causeOf(error: unknown): FailureCause {
  const { code, message } = error as NodeJS.ErrnoException;
  return SIGNS.find(([, sign]) => sign.test(`${code} ${message}`))?.[0] ?? 'away';
}
