import { ScrollText } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { signed } from '../../../../engine/words.ts';
import { submissionOf, Words } from '../../../../megagame/ui/fields.tsx';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { boundsOf, MOST_BALANCE } from '../../public/bounds.ts';
import { describeCause } from '../../public/causes.ts';
import type { EventOf } from '../../public/events.ts';
import { describeAccount, ledgerOf, type NumberedEntry } from '../../public/ledger.ts';
import { clamp, isSame } from '../../public/lookup.ts';
import { figure, inForce } from '../../public/numbers.ts';
import { useFacts } from '../parts/facts.tsx';
import { ChangeSheet, matches } from '../parts/fields.tsx';
import { useDecision } from '../parts/seat.tsx';

const AT_A_TIME = 40;

/** Every change to every number, newest first. */
export function Ledger(): ReactNode {
  const { events, names } = useFacts();
  const [typed, setTyped] = useKept('ledger:find', '');
  const [shown, setShown] = useState(AT_A_TIME);
  const [number, setNumber] = useKept<number | undefined>('ledger:entry', undefined);
  const entries = useMemo(() => ledgerOf(events).reverse(), [events]);
  const wrong = entries.find((entry) => entry.number === number);
  const found = useMemo(() => {
    const words = ({ account, cause, round, by = '' }: NumberedEntry): string =>
      `${describeAccount(account, names)} ${describeCause(cause, names)} round ${round} ${by}`;
    return typed === '' ? entries : entries.filter((entry) => matches(words(entry), typed));
  }, [entries, names, typed]);
  return (
    <Panel title="The ledger" icon={<ScrollText size={18} />}>
      <Words label="Find a team, number, cause or facilitator" value={typed} onChange={setTyped} />
      <Entries entries={found.slice(0, shown)} onCorrect={(entry) => setNumber(entry.number)} />
      {found.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show older entries</Button>}
      {wrong && <Correction entry={wrong} entries={entries} onClose={() => setNumber(undefined)} />}
    </Panel>
  );
}

interface CorrectionProps {
  entry: NumberedEntry;
  /** The whole ledger, newest first. */
  entries: readonly NumberedEntry[];
  onClose(): void;
}

function Correction({ entry, entries, onClose }: CorrectionProps): ReactNode {
  const facts = useFacts();
  const { board, names } = facts;
  const decision = useDecision('console');
  const { account, before, after, cause, round, number, corrected: was } = entry;
  const wrong = { account, before, after, cause, round, number };
  const change = was ?? after - before;
  const now =
    account.type === 'rule'
      ? inForce(board, account.rule, account.team, account.place)
      : (entries.find((one) => isSame(account, one.account)) ?? entry).after;
  const consequence = (amount: number): string => {
    if (amount === change) return `It stands at ${figure(now)}.`;
    const wanted = now + amount - change;
    const made = clamp(wanted, ...boundsOf(facts, account, now));
    return `It stands at ${figure(now)}, and will be ${figure(made)}${made === wanted ? '' : ', which is its limit'}.`;
  };
  const since = was === undefined ? '' : `, since corrected to ${signed(was)}`;
  return (
    <ChangeSheet
      change={{
        name: `entry:${number}`,
        title: `Correct ${describeAccount(account, names)}`,
        label: 'The change that it should have been',
        value: change,
        isAmount: true,
        limits: [-MOST_BALANCE, MOST_BALANCE],
        consequence,
        note: `In round ${round} it changed by ${signed(after - before)} (${describeCause(cause, names)})${since}. A new entry makes up the difference, so all play since stands. Those affected are told.`,
      }}
      submission={(amount, reason) => submissionOf(decision, { type: 'correct', entry: wrong, amount, was, reason })}
      onClose={onClose}
    />
  );
}

export function Entries<Entry extends EventOf<'ledger'> & { corrected?: number }>({
  entries,
  onCorrect,
}: {
  entries: readonly Entry[];
  onCorrect?(entry: Entry): void;
}): ReactNode {
  const { names } = useFacts();
  return (
    <ol className="plain-list cu-entries">
      {entries.map((entry, index) => {
        const { account, before, after, cause, round, by, corrected } = entry;
        return (
          <li key={index}>
            <span>{describeAccount(account, names)}</span>
            <b data-tone={after < before ? 'danger' : 'good'}>
              {figure(before)} → {figure(after)}
            </b>
            <span className="muted">
              Round {round} · {by ?? 'The rules'} · {describeCause(cause, names)}
              {corrected !== undefined && ` · Corrected to ${signed(corrected)}`}
            </span>
            {onCorrect && (
              <Button tone="quiet" onClick={() => onCorrect(entry)}>
                Correct
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
