import { SlidersHorizontal, Users } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { capitalised } from '../../../../engine/words.ts';
import { Menu, optionsOf, submissionOf, Words } from '../../../../megagame/ui/fields.tsx';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { limitsOf, numbersIn } from '../../public/amendments.ts';
import { teamsOf } from '../../public/board.ts';
import { boundsOf } from '../../public/bounds.ts';
import { describeNumber } from '../../public/describe-numbers.ts';
import type { Account } from '../../public/events.ts';
import { describeAccount } from '../../public/ledger.ts';
import { isSame } from '../../public/lookup.ts';
import { figure } from '../../public/numbers.ts';
import { useFacts } from '../parts/facts.tsx';
import { ChangeSheet, matches } from '../parts/fields.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { type Balance, balancesOf, worldBalances } from './balances.ts';

const MOST_SHOWN = 70;

export function Numbers(): ReactNode {
  return (
    <div className="mg-columns">
      <TeamValues />
      <ScenarioNumbers />
    </div>
  );
}

function TeamValues(): ReactNode {
  const facts = useFacts();
  const { board, names } = facts;
  const { facilitator } = useSeat().view;
  const decision = useDecision('console');
  const [team, setTeam] = useKept('values:team', board.nations[0] ?? '');
  const [opened, setOpened] = useKept<Account | undefined>('values:account', undefined);
  const view = facilitator?.teams[team];
  const balances = view ? balancesOf(board, view) : worldBalances(board);
  const chosen = opened && balances.find(({ account }) => isSame(opened, account));
  const shortName = ({ account }: Balance): string => {
    const name = describeAccount(account, names);
    return view && name.startsWith(`${names.team(team)}, `)
      ? capitalised(name.slice(names.team(team).length + 2))
      : name;
  };
  return (
    <Panel title="Values in play" icon={<Users size={18} />}>
      <Menu
        label="Whose"
        value={team}
        options={[...optionsOf(teamsOf(board), names.team), ['', 'The world']]}
        onChange={setTeam}
      />
      <div className="cu-values">
        {balances.map((balance) => (
          <Value
            key={shortName(balance)}
            name={shortName(balance)}
            value={balance.value}
            onChoose={() => setOpened(balance.account)}
          />
        ))}
      </div>
      {chosen && (
        <ChangeSheet
          change={{
            name: JSON.stringify(chosen.account),
            title: describeAccount(chosen.account, names),
            label: 'New value',
            value: chosen.value,
            limits: boundsOf(facts, chosen.account, chosen.value),
            note: 'The ledger records the change with your name and reason, which all who can read this number will see.',
          }}
          submission={(value, reason) =>
            submissionOf(decision, { type: 'adjust', account: chosen.account, value, reason })
          }
          onClose={() => setOpened(undefined)}
        />
      )}
    </Panel>
  );
}

function ScenarioNumbers(): ReactNode {
  const { reference, names } = useFacts();
  const decision = useDecision('amend');
  const [typed, setTyped] = useKept('numbers:find', '');
  const [path, setPath] = useKept<string | undefined>('numbers:path', undefined);
  const ask = decision?.ask;
  const open = useMemo(() => {
    const values = { ...numbersIn({ numbers: reference.numbers }), ...numbersIn(reference) };
    return Object.entries(values).map(([key, value]) => ({ key, value, name: describeNumber(key, names) }));
  }, [reference, names]);
  const secret = Object.entries(ask?.secret ?? {}).map(([key, value]) => ({
    key,
    value,
    name: ask?.labels[key] ?? '',
  }));
  const numbers = [...open, ...secret];
  const found = numbers.filter(({ name }) => matches(name, typed));
  const chosen = numbers.find(({ key }) => key === path);
  return (
    <Panel title="The scenario’s numbers" icon={<SlidersHorizontal size={18} />}>
      <Words label="Find a rule, clock, card, objective or crisis" value={typed} onChange={setTyped} />
      <div className="cu-values">
        {found.slice(0, MOST_SHOWN).map(({ key, name, value }) => (
          <Value key={key} name={name} value={value} onChoose={() => setPath(key)} />
        ))}
      </div>
      {found.length > MOST_SHOWN && (
        <p className="muted">And {found.length - MOST_SHOWN} more. Type a word to narrow them.</p>
      )}
      {chosen && (
        <ChangeSheet
          change={{
            name: chosen.key,
            title: chosen.name,
            label: 'New value',
            value: chosen.value,
            limits: limitsOf(chosen.key),
            note: 'It holds for the rest of the game, and every reference sheet follows at once.',
          }}
          submission={(value, reason) => submissionOf(decision, { type: 'amend', path: chosen.key, value, reason })}
          onClose={() => setPath(undefined)}
        />
      )}
    </Panel>
  );
}

function Value({ name, value, onChoose }: { name: string; value: number; onChoose(): void }): ReactNode {
  return (
    <button type="button" className="cu-tile" onClick={onChoose}>
      <span className="mg-spread">
        {name} <b>{figure(value)}</b>
      </span>
    </button>
  );
}
