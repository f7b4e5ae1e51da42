// Runs at their full length the tests of which `npm test` takes a sample.
process.argv.push(
  'test/conformance',
  'test/faults/fuzz',
  'test/faults/crashes',
  'test/faults/memory',
  'test/browser/careless',
  'test/browser/lessons',
  'test/browser/replays',
  'test/cli/plans',
);
process.env.FULL_LENGTH = '1';
await import('../scripts/test.js');
