/** What the client is built for, by Vite's names. `src/client/index.html` tells anything older that it is too old. */
export const OLDEST = { safari: '15.4', ios: '15.4', chrome: '108', firefox: '121' };
