import type { ReactNode } from 'react';
import { Explain, Sum } from '../../../../client/kit/explain.tsx';
import { signed } from '../../../../engine/words.ts';
import { describeCause } from '../../public/causes.ts';
import type { Account } from '../../public/events.ts';
import { describeAccount } from '../../public/ledger.ts';
import { isSame } from '../../public/lookup.ts';
import { figure } from '../../public/numbers.ts';
import { useFacts } from './facts.tsx';

const MOST_ENTRIES = 8;

/** A number that shows its latest ledger entries on a tap. */
export function Ledgered({ account, children }: { account: Account; children: ReactNode }): ReactNode {
  return (
    <Explain title={describeAccount(account, useFacts().names)} detail={<Entries account={account} />}>
      {children}
    </Explain>
  );
}

function Entries({ account }: { account: Account }): ReactNode {
  const { events, names } = useFacts();
  const entries = events
    .filter((event) => event.type === 'ledger')
    .filter((entry) => isSame(account, entry.account))
    .slice(-MOST_ENTRIES);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return <p>It has not changed since the game began.</p>;
  const terms = entries.map(({ round, cause, before, after }) => ({
    label: `Round ${round}: ${describeCause(cause, names)}`,
    value: signed(after - before),
  }));
  return <Sum terms={[{ label: 'Before', value: figure(first.before) }, ...terms]} total={figure(last.after)} />;
}
