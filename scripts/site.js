import { resolve } from 'node:path';
import { buildIfStale, install, run } from './steps.js';

install();
buildIfStale();
// npm runs a script in the project's folder, and says where it was called from.
const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? '.', folder));
run(process.execPath, ['dist/cli/main.js', 'site', ...folders]);
