import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { whyUnsupported } from '../scripts/node-version.js';
import { root } from '../scripts/steps.js';
import { tempFolder } from './support/server.ts';

test('the versions of Node on which the build fails are refused, and no others', () => {
  const versions = ['18.20.8', '20.19.5', '20.20.0', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '23.0.0', '24.1.0'];
  expect(versions.filter((version) => !whyUnsupported(version))).toEqual(['20.20.0', '22.12.0', '23.0.0', '24.1.0']);
});

test('set-up says plainly that Node will not do, and installs again whenever Node has changed', () => {
  const clone = tempFolder();
  cpSync(join(root, 'scripts'), join(clone, 'scripts'), { recursive: true });
  mkdirSync(join(clone, 'node_modules/vite'), { recursive: true });
  writeFileSync(join(clone, 'package.json'), '{"type":"module"}');
  writeFileSync(join(clone, 'npm'), '#!/bin/sh\ntouch installed\n');
  chmodSync(join(clone, 'npm'), 0o755);
  const installOn = (version) => {
    rmSync(join(clone, 'installed'), { force: true });
    const script = `
      Object.defineProperty(process, 'version', { value: 'v${version}' });
      Object.defineProperty(process.versions, 'node', { value: '${version}' });
      import('./scripts/steps.js').then(({ install }) => install());`;
    const env = { PATH: `${clone}${delimiter}${process.env.PATH}` };
    const { status, stderr } = spawnSync(process.execPath, ['-e', script], { cwd: clone, env, encoding: 'utf8' });
    return status === 0 ? existsSync(join(clone, 'installed')) : stderr;
  };
  expect(installOn('22.11.0')).toMatch(/^Brink needs Node .* this is Node 22\.11\.0\.[^\n]*\n$/);
  // What is there at first has no build tools that load.
  expect(['22.12.0', '22.12.0', '24.1.0'].map(installOn)).toEqual([true, false, true]);
});
