import { figure } from '../../public/numbers.ts';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { signed } from '../../../../engine/words.ts';
import type { EventOf } from '../../public/events.ts';
import { describeAccount } from '../../public/ledger.ts';
import { useHall } from '../parts/hall.tsx';
import { Panel } from '../parts/panel.tsx';
import { useDecision } from '../parts/seat.tsx';
import { ChangeSheet, deedOf, matches, Words } from './fields.tsx';

const AT_A_TIME = 40;

type Entry = EventOf<'ledger'>;

/** Every change to every number, newest first. */
export function Ledger(): ReactNode {
  const { events, names } = useHall();
  const decision = useDecision('console');
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(AT_A_TIME);
  const [wrong, setWrong] = useState<Entry>();
  const found = useMemo(() => {
    const entries = events.filter((event) => event.type === 'ledger').toReversed();
    const words = ({ account, cause, round, by = '' }: Entry): string =>
      `${describeAccount(account, names)} ${cause} round ${round} ${by}`;
    return typed === '' ? entries : entries.filter((entry) => matches(words(entry), typed));
  }, [events, names, typed]);
  return (
    <Panel title="The ledger" icon={<ScrollText size={18} />}>
      <Words label="Find a team, number, cause or facilitator" value={typed} onChange={setTyped} />
      <Entries entries={found.slice(0, shown)} onCorrect={setWrong} />
      {found.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show older entries</Button>}
      {wrong && (
        <ChangeSheet
          change={{
            title: `Correct ${describeAccount(wrong.account, names)}`,
            label: 'The change that it should have been',
            value: wrong.after - wrong.before,
            limits: [-99, 99],
            note: `In round ${wrong.round} it changed by ${signed(wrong.after - wrong.before)} (${wrong.cause}). A new entry makes up the difference, so all play since stands. Those affected are told.`,
          }}
          deed={(amount, reason) => {
            const { account, before, after, cause } = wrong;
            return deedOf(decision, { type: 'correct', entry: { account, before, after, cause }, amount, reason });
          }}
          onClose={() => setWrong(undefined)}
        />
      )}
    </Panel>
  );
}

export function Entries({
  entries,
  onCorrect,
}: {
  entries: readonly Entry[];
  onCorrect?(entry: Entry): void;
}): ReactNode {
  const { names } = useHall();
  return (
    <ol className="plain-list cu-entries">
      {entries.map((entry, index) => {
        const { account, before, after, cause, round, by } = entry;
        return (
          <li key={index}>
            <span>{describeAccount(account, names)}</span>
            <b data-tone={after < before ? 'danger' : 'good'}>
              {figure(before)} → {figure(after)}
            </b>
            <span className="muted">
              Round {round} · {by ?? 'The rules'} · {cause}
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
