import { ScrollText } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { signed } from '../../../../engine/words.ts';
import type { EventOf } from '../../public/events.ts';
import { correctedTo, describeAccount } from '../../public/ledger.ts';
import { figure } from '../../public/numbers.ts';
import { useHall } from '../parts/hall.tsx';
import { Panel } from '../parts/panel.tsx';
import { useDecision } from '../parts/seat.tsx';
import { ChangeSheet, deedOf, matches, Words } from './fields.tsx';

const AT_A_TIME = 40;

type Entry = EventOf<'ledger'>;

/** Every change to every number, newest first. */
export function Ledger(): ReactNode {
  const { events, names } = useHall();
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
      {wrong && <Correction entry={wrong} onClose={() => setWrong(undefined)} />}
    </Panel>
  );
}

function useCorrections(): EventOf<'corrected'>[] {
  return useHall().events.filter((event) => event.type === 'corrected');
}

function Correction({ entry, onClose }: { entry: Entry; onClose(): void }): ReactNode {
  const { names } = useHall();
  const decision = useDecision('console');
  const was = correctedTo(entry, useCorrections());
  const { account, before, after, cause, round } = entry;
  const since = was === undefined ? '' : `, since corrected to ${signed(was)}`;
  return (
    <ChangeSheet
      change={{
        title: `Correct ${describeAccount(account, names)}`,
        label: 'The change that it should have been',
        value: was ?? after - before,
        limits: [-99, 99],
        note: `In round ${round} it changed by ${signed(after - before)} (${cause})${since}. A new entry makes up the difference, as far as the number’s limits allow, so all play since stands. Those affected are told.`,
      }}
      deed={(amount, reason) =>
        deedOf(decision, { type: 'correct', entry: { account, before, after, cause, round }, amount, was, reason })
      }
      onClose={onClose}
    />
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
  const corrections = useCorrections();
  return (
    <ol className="plain-list cu-entries">
      {entries.map((entry, index) => {
        const { account, before, after, cause, round, by } = entry;
        const corrected = correctedTo(entry, corrections);
        return (
          <li key={index}>
            <span>{describeAccount(account, names)}</span>
            <b data-tone={after < before ? 'danger' : 'good'}>
              {figure(before)} → {figure(after)}
            </b>
            <span className="muted">
              Round {round} · {by ?? 'The rules'} · {cause}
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
