import { expect, test } from 'vitest';
import { searchOn } from './search-pool.ts';
import { TimeLimit } from './thread-pool.ts';

const request = { level: 'strong' };

/** Its first runs fail in these ways, and the next answers with the task that it was given. */
const failing = (...errors) =>
  searchOn({ run: async (makeTask) => (errors.length > 0 ? Promise.reject(errors.shift()) : makeTask(0)) })(request);

test('a search that runs out of time is made again by the same bot with no allowance, but only once', async () => {
  expect(await failing(new TimeLimit())).toEqual({ request, allowanceMs: 0 });
  await expect(failing(new TimeLimit(), new TimeLimit())).rejects.toThrow(TimeLimit);
  await expect(failing(new RangeError())).rejects.toThrow(RangeError);
});
