// Runs the tests with every case and long journey, of which `npm test` takes a sample.
process.env.FULL_LENGTH = '1';
await import('../scripts/test.js');
