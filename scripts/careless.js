// A long run of the careless player: `npm run test:careless -- [seed] [gestures for each role]`.
const [seed = '2', gestures = '200'] = process.argv.splice(2, Number.POSITIVE_INFINITY, 'test/browser/careless');
Object.assign(process.env, { CARELESS_SEED: seed, CARELESS_GESTURES: gestures });
await import('./test.js');
