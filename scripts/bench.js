import { join } from 'node:path';
import { buildIfStale, install, root, run } from './steps.js';

install();
install('bench');
buildIfStale();
run(process.execPath, [join(root, 'bench/run.js'), ...process.argv.slice(2)], {
  env: { ...process.env, NODE_ENV: 'production' },
});
