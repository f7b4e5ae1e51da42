import { SlidersHorizontal, Users } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { capitalised } from '../../../../engine/words.ts';
import { limitsOf, numbersIn } from '../../public/amendments.ts';
import { teamsOf } from '../../public/board.ts';
import { describeAccount } from '../../public/ledger.ts';
import { describePath } from '../../public/narrate.ts';
import { figure } from '../../public/numbers.ts';
import { useHall } from '../parts/hall.tsx';
import { Panel } from '../parts/panel.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { type Balance, balancesOf, worldBalances } from './balances.ts';
import { ChangeSheet, deedOf, Menu, matches, optionsOf, Words } from './fields.tsx';

const MOST_SHOWN = 70;

export function Numbers(): ReactNode {
  return (
    <div className="cu-columns">
      <TeamValues />
      <ScenarioNumbers />
    </div>
  );
}

function TeamValues(): ReactNode {
  const { board, names } = useHall();
  const { facilitator } = useSeat().view;
  const decision = useDecision('console');
  const [team, setTeam] = useState(board.nations[0] ?? '');
  const [chosen, setChosen] = useState<Balance>();
  const view = facilitator?.teams[team];
  const balances = view ? balancesOf(board, view) : worldBalances(board);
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
            onChoose={() => setChosen(balance)}
          />
        ))}
      </div>
      {chosen && (
        <ChangeSheet
          change={{
            title: describeAccount(chosen.account, names),
            label: 'New value',
            value: chosen.value,
            limits: [-99, 999],
            note: 'The ledger records the change with your name and reason, which all who can read this number will see. A value past its limits stops at them.',
          }}
          deed={(value, reason) => deedOf(decision, { type: 'adjust', account: chosen.account, value, reason })}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Panel>
  );
}

function ScenarioNumbers(): ReactNode {
  const { reference } = useHall();
  const decision = useDecision('amend');
  const [typed, setTyped] = useState('');
  const [path, setPath] = useState<string>();
  const secret = decision?.ask.secret;
  const numbers = useMemo(
    () => ({ ...numbersIn({ numbers: reference.numbers }), ...numbersIn(reference), ...secret }),
    [reference, secret],
  );
  const nameOf = (key: string): string => capitalised(describePath(key).replace(/[“”]/g, ''));
  const found = Object.entries(numbers).filter(([key]) => matches(nameOf(key), typed));
  return (
    <Panel title="The scenario’s numbers" icon={<SlidersHorizontal size={18} />}>
      <Words label="Find a rule, clock, card, objective or crisis" value={typed} onChange={setTyped} />
      <div className="cu-values">
        {found.slice(0, MOST_SHOWN).map(([key, value]) => (
          <Value key={key} name={nameOf(key)} value={value} onChoose={() => setPath(key)} />
        ))}
      </div>
      {found.length > MOST_SHOWN && (
        <p className="muted">And {found.length - MOST_SHOWN} more. Type a word to narrow them.</p>
      )}
      {path && (
        <ChangeSheet
          change={{
            title: nameOf(path),
            label: 'New value',
            value: numbers[path] ?? 0,
            limits: limitsOf(path),
            note: 'It holds for the rest of the game, and every reference sheet follows at once.',
          }}
          deed={(value, reason) => deedOf(decision, { type: 'amend', path, value, reason })}
          onClose={() => setPath(undefined)}
        />
      )}
    </Panel>
  );
}

function Value({ name, value, onChoose }: { name: string; value: number; onChoose(): void }): ReactNode {
  return (
    <button type="button" className="cu-tile" onClick={onChoose}>
      <span className="cu-spread">
        {name} <b>{figure(value)}</b>
      </span>
    </button>
  );
}
