// The few commands that the tests need, in each engine's own protocol. Playwright drives only its own patched builds.
// Motion is reduced in both, so that nothing waits on it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { tempFolder } from '../support/server.ts';

export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, whose value is JSON. */
  run(expression: string): Promise<string>;
  /** Moves and presses the mouse. */
  perform(actions: object[]): Promise<unknown>;
  back(): Promise<unknown>;
  screenshot(file: string): Promise<unknown>;
}

const SIZE = { width: 390, height: 844 };
const mouse = (actions) => [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }];

/** Starts a program, which is ended when the test ends. */
function launch(command, args, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env } });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    async says(pattern) {
      await expect.poll(() => output).toMatch(pattern);
      return pattern.exec(output)[0];
    },
  };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** WebKitGTK, by classic WebDriver. It has no headless mode, so it gets a screen of its own. */
export async function webkit(): Promise<Driver> {
  const display = await launch('Xvfb', ['-displayfd', '1', '-screen', '0', '450x850x24', '-nolisten', 'tcp']).says(
    /^\d+$/m,
  );
  const port = await freePort();
  const home = tempFolder();
  mkdirSync(join(home, 'gtk-3.0'));
  writeFileSync(join(home, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  launch('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    DISPLAY: `:${display}`,
    HOME: home,
    XDG_CONFIG_HOME: home,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(40_000),
    }).catch((cause) => {
      throw new Error(`No answer to ${path} ${JSON.stringify(body)?.slice(0, 200)}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => call('/status')).toBeDefined();
  const { sessionId, capabilities } = await call('/session', { capabilities: {} });
  const send = (path, body) => call(`/session/${sessionId}/${path}`, body);
  onTestFinished(() => fetch(`http://127.0.0.1:${port}/session/${sessionId}`, { method: 'DELETE' }));
  await send('window/rect', SIZE);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('url', { url }),
    run: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    perform: (actions) => send('actions', { actions: mouse(actions) }),
    back: () => send('back', {}),
    // The driver's own command sometimes never answers.
    screenshot: (file) => promisify(execFile)('scrot', ['--display', `:${display}`, '--overwrite', file]),
  };
}

/** Firefox, by WebDriver BiDi, which it speaks with no driver in between. */
export async function firefox(): Promise<Driver> {
  const profile = tempFolder();
  // With no DNS it cannot ask Mozilla's servers for settings and updates.
  const preferences = { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1, 'media.volume_scale': '0.0' };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const socket = new WebSocket(
    `${await launch('firefox-esr', args, { HOME: profile }).says(/ws:\/\/\S+:\d+/)}/session`,
  );
  await once(socket, 'open');
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    socket.emit(`answer ${message.id}`, message);
  });
  let sent = 0;
  const call = async (method, params) => {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error, message }] = await once(socket, `answer ${sent}`);
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  };
  const { capabilities } = await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  const send = (method, params) => call(method, { context, ...params });
  await send('browsingContext.setViewport', { viewport: SIZE });
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    goto: (url) => send('browsingContext.navigate', { url, wait: 'complete' }),
    run: async (expression) =>
      (await call('script.evaluate', { expression, target: { context }, awaitPromise: false })).result.value,
    perform: (actions) => send('input.performActions', { actions: mouse(actions) }),
    back: () => send('browsingContext.traverseHistory', { delta: -1 }),
    screenshot: async (file) => writeFileSync(file, (await send('browsingContext.captureScreenshot')).data, 'base64'),
  };
}
