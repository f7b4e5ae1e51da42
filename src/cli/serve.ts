import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { games } from '../games/index.ts';
import { isLoopback, localUrl, networkUrls } from '../server/addresses.ts';
import { hosts, origins, proxies, publicAddress, wholeNumber } from './arguments.ts';
import { backupFolder, openStorage, withBackupOption, withStorageOptions } from './storage.ts';

interface ServeFlags {
  port: number;
  host: string;
  lan?: true;
  address?: string;
  key?: string;
  origin?: string[];
  trustProxy?: string[];
  noticeHosts?: string[];
  maxMatches?: number;
  logLevel: string;
  rateLimit: boolean;
  backups?: string | false;
}

const LOG_LEVELS = ['silent', 'warn', 'info', 'debug'];
/** Longer than a drain, and shorter than the 10 s after which Docker kills. */
const LONGEST_STOP_MS = 8000;

export function serveCommand(): Command {
  return withBackupOption(withStorageOptions(new Command('serve')))
    .option('--no-backups', 'keep no automatic backups')
    .description('host games for browsers')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 4747)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--lan', 'let in phones on this network, and print a QR code for them').conflicts('host'))
    .option('--address <host>', 'the address that QR codes, invitations and badges carry', publicAddress)
    .addOption(new Option('--key <key>', 'ask for this key before making a table').env('BRINK_KEY'))
    .option('--origin <urls>', 'addresses that people open, if a proxy hides them from the server', origins)
    .option('--trust-proxy <addresses>', 'believe X-Forwarded- headers from these addresses or ranges', proxies)
    .option('--notice-hosts <hosts>', 'post notices to these too, such as your own ntfy, over HTTPS', hosts)
    .option('--max-matches <n>', 'make no new table while this many are in use', wholeNumber(1, 10_000_000))
    .addOption(new Option('--log-level <level>', 'what to log, as JSON lines').choices(LOG_LEVELS).default('warn'))
    .option('--no-rate-limit', 'accept requests at any rate, and any number of sockets, for load tests')
    .action(serve);
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  // An empty key is most likely a variable that was not set, and must not leave a public server open.
  if (flags.key !== undefined && !/^[!-~]+$/.test(flags.key)) {
    throw new Refusal('malformed', 'A key is made of letters, digits and punctuation, with no spaces or accents.');
  }
  // The server's libraries take a while to load, and no other command needs them.
  const [{ MatchRegistry }, { nodePlatform }, { makeApp }, { Telemetry }, { Notifier }] = await Promise.all([
    import('../match/registry.ts'),
    import('../server/platform.ts'),
    import('../server/app.ts'),
    import('../server/telemetry.ts'),
    import('../server/notices/notifier.ts'),
  ]);
  const { store, place } = await openStorage(command);
  // A log that cannot be written, as on a full disk, must not end the games.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const telemetry = new Telemetry(flags.logLevel);
  telemetry.watchProcess();
  const stopped = new AbortController();
  const platform = nodePlatform(store, (error) => telemetry.fault(error), stopped.signal);
  // A node whose user has no home folder must still start.
  const backups =
    flags.backups === false
      ? undefined
      : await backupFolder(command).catch((error: Error) => {
          telemetry.log.warn(`No automatic backups are kept. ${error.message}`);
          return undefined;
        });
  const notifier = new Notifier(platform, { otherHosts: flags.noticeHosts });
  const app = await makeApp(new MatchRegistry(games, { ...platform, notify: notifier.notify }), {
    ...flags,
    notifier,
    web: fileURLToPath(new URL('../web', import.meta.url)),
    origins: flags.origin,
    capacity: flags.maxMatches === undefined ? {} : { openMatches: flags.maxMatches },
    telemetry,
    backupFolder: backups,
  });
  const host = flags.lan ? '0.0.0.0' : flags.host;
  try {
    await app.listen({ host, port: flags.port });
  } catch (error) {
    await app.close();
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, host, flags.port));
  }
  const giveUp = (): void => {
    telemetry.log.error('Stopping took too long, and was cut short. No acknowledged move is lost.');
    process.exit(1);
  };
  const stop = (signal: string): void => {
    telemetry.log.info({ signal }, 'stopping');
    setTimeout(giveUp, LONGEST_STOP_MS).unref();
    app
      .close()
      .finally(() => stopped.abort())
      .then(() => telemetry.log.info('stopped'), platform.report);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  const bound = app.server.address() as AddressInfo;
  telemetry.log.info({ ...bound, storage: place }, 'listening');
  console.log(await welcome(bound, place, flags.address));
  if (backups) console.log(`Halls are backed up to ${backups.path}`);
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more privileges than you have. Choose another with --port.`;
  return `Cannot listen on ${host}: ${message}`;
}

async function welcome(bound: AddressInfo, place: string, address: string | undefined): Promise<string> {
  const lines = [`Brink is ready at ${localUrl(bound)}`, `Matches are kept in ${place}`];
  const [first, ...others] = await networkUrls(bound, address);
  if (isLoopback(bound.address) && !address?.includes('://'))
    lines.push('Only this computer can join. To let phones in, start with --lan.');
  else if (first === undefined) lines.push('This computer is on no network, so phones cannot join yet.');
  else {
    const { toString: draw } = await import('qrcode');
    lines.push(`Phones on this network can join at ${first}`);
    if (others.length > 0)
      lines.push(`If they cannot, try ${others.join(' or ')}, and name the right one with --address.`);
    lines.push(await draw(first, { type: 'terminal', small: true }));
  }
  return lines.join('\n');
}
