/** On busy cores, collecting garbage seldom and on one thread costs least. */
const GARBAGE = ['--min-semi-space-size=32', '--max-semi-space-size=64', '--single-threaded-gc'];

/**
 * Node 20 optimises a function early, and over a test's short life that compiling takes as long as the running. This makes
 * it wait about eight times as long. Later versions of Node have no such flag.
 */
export const V8_FLAGS = process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000', ...GARBAGE] : [];
