import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BUILT_FILES, preferBuilt } from './test/support/built.ts';
import { ShortestLast } from './test/support/order.ts';
import { V8_FLAGS } from './test/support/v8.ts';

const plugins = preferBuilt();

const shared = {
  server: { deps: { external: [BUILT_FILES] } },
  // No test mocks a module, so a worker loads each one once and not again for every file.
  isolate: false,
  // A file is compiled again only when it has changed.
  experimental: { fsModuleCache: true },
  execArgv: V8_FLAGS,
  // The default of one second is a race on a busy machine.
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    // The default keeps a core free. Many tests wait on a bot, a lease or a tap, so one worker more fills the gaps.
    maxWorkers: availableParallelism() + 1,
    globalSetup: ['test/support/scratch.ts'],
    sequence: { sequencer: ShortestLast },
    projects: [
      {
        plugins,
        test: {
          ...shared,
          name: 'unit',
          include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/engines/**'],
          testTimeout: 120_000,
        },
      },
      {
        plugins,
        test: {
          ...shared,
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
