import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { games } from '../games/index.ts';
import { isLoopback, localUrl, networkUrls } from '../server/addresses.ts';
import { wholeNumber } from './arguments.ts';

interface ServeFlags {
  port: number;
  host: string;
  lan?: true;
  data: string;
  databaseUrl?: string;
  rateLimit: boolean;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('host games for browsers')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 4747)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--lan', 'let in phones on this network, and print a QR code for them').conflicts('host'))
    .option('--data <folder>', 'where matches are kept', envPaths('brink', { suffix: '' }).data)
    .addOption(new Option('--database-url <url>', 'keep matches in PostgreSQL').hideHelp())
    .option('--no-rate-limit', 'accept requests at any rate, for load tests')
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  if (flags.databaseUrl !== undefined) {
    throw new Error('This version keeps matches in SQLite only. Use --data in place of --database-url.');
  }
  // The server's libraries take a while to load, and no other command needs them.
  const [{ Venue }, { realWorld }, { makeApp }, { openSqlite }] = await Promise.all([
    import('../match/venue.ts'),
    import('../match/world.ts'),
    import('../server/app.ts'),
    import('../store/sqlite.ts'),
  ]);
  const data = resolve(flags.data);
  const venue = new Venue(games, realWorld(await openSqlite(data)));
  const app = await makeApp(venue, {
    web: fileURLToPath(new URL('../web', import.meta.url)),
    rateLimit: flags.rateLimit,
  });
  const host = flags.lan ? '0.0.0.0' : flags.host;
  try {
    await app.listen({ host, port: flags.port });
  } catch (error) {
    await app.close();
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, host, flags.port));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());
  console.log(await welcome(app.server.address() as AddressInfo, data));
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more privileges than you have. Choose another with --port.`;
  return `Cannot listen on ${host}: ${message}`;
}

async function welcome(bound: AddressInfo, data: string): Promise<string> {
  const lines = [`Brink is ready at ${localUrl(bound)}`, `Matches are kept in ${data}`];
  const [first, ...others] = networkUrls(bound);
  if (isLoopback(bound.address)) lines.push('Only this computer can join. To let phones in, start with --lan.');
  else if (first === undefined) lines.push('This computer is on no network, so phones cannot join yet.');
  else {
    const { toString: draw } = await import('qrcode');
    lines.push(`Phones on this network can join at ${[first, ...others].join(' or ')}`);
    lines.push(await draw(first, { type: 'terminal', small: true }));
  }
  return lines.join('\n');
}
