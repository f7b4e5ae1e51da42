import { randomBytes } from 'node:crypto';
import { Command } from 'commander';
import { mintHostLink } from '../match/people/links.ts';
import { hostOf } from '../match/record.ts';
import { origins } from './arguments.ts';
import { openStorage, withStorageOptions } from './storage.ts';
import { ORIGIN_HELP, storedMatch } from './stored-match.ts';

const LOCAL_ORIGIN = 'http://127.0.0.1:4747';

export function hostLinkCommand(): Command {
  return withStorageOptions(new Command('host-link'))
    .description('print a new link for a table’s host, even while the server runs')
    .argument('<match>', 'its code or id')
    .option('--origin <url>', `${ORIGIN_HELP} (default: ${LOCAL_ORIGIN})`, origins)
    .action(printHostLink);
}

/** The link alone goes to standard output, so that a script can use it. */
async function printHostLink(match: string, { origin }: { origin?: string[] }, command: Command): Promise<void> {
  const { store } = await openStorage(command, { visiting: true, existing: true });
  const { header, record } = await storedMatch(store, match).finally(() => store.close());
  const key = mintHostLink({ header, record }, randomBytes(6).toString('hex'));
  console.error(`Whoever opens this is ${hostOf(record).name}, the host. It shuts out their last device and link.`);
  console.log(`${origin?.[0] ?? LOCAL_ORIGIN}/t/${header.code}#me=${key}`);
}
