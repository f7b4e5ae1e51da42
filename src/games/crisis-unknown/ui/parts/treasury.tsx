import { Coins, Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, signed } from '../../../../engine/words.ts';
import { Notice, Panel } from '../../../../megagame/ui/panel.tsx';
import { capitalIncome, supportIncome } from '../../modules/planning/public/income.ts';
import { describeSheet } from '../../modules/planning/public/sheet.ts';
import { phaseOf } from '../../phases.ts';
import { standingOf } from '../../public/board.ts';
import { inForce } from '../../public/numbers.ts';
import { AREA_NAMES, AREAS } from '../../public/terms.ts';
import type { NationView } from '../../public/views.ts';
import { useFacts } from './facts.tsx';
import { Figure, Stat } from './figure.tsx';
import { Ledgered } from './ledgered.tsx';
import { useTeam } from './seat.tsx';
import { stabilityTone } from './stability.tsx';
import { Emblem } from './team.tsx';

export function Treasury(): ReactNode {
  const facts = useFacts();
  const { board, names } = facts;
  const { id, goods, income } = useTeam();
  const carried = inForce(board, 'capitalCarried', id);
  const contracts = board.nations.flatMap((nation) =>
    AREAS.filter((area) => standingOf(board, nation).contracts[area] === id).map((area) => ({ nation, area })),
  );
  return (
    <Panel title="Treasury" icon={<Coins size={18} />}>
      <div className="cu-stats">
        <Stat label={names.say`Capital`} tone="accent">
          <Ledgered account={{ type: 'goods', team: id, field: 'capital' }}>{goods.capital}</Ledgered>
        </Stat>
        <Stat label="Income this round">
          <Figure title="Income this round" lines={income} />
        </Stat>
        <Stat label="Next, as things stand">
          <Figure title="Next income" lines={capitalIncome(facts, id)} />
        </Stat>
      </div>
      {goods.capital > carried && (
        <Notice tone="warn">
          Only {names.say`${carried} Capital carries`} over. Spend at least {goods.capital - carried} this round.
        </Notice>
      )}
      {goods.supportCards > 0 && (
        <Notice tone="warn">
          {plural(goods.supportCards, names.say`Support card`)} will expire with the round. Only {names.say`a nation`}{' '}
          can spend {names.say`Support`}, so trade it.
        </Notice>
      )}
      <p className="eyebrow">{plural(contracts.length, 'contract')}</p>
      <ul className="plain-list cu-goods wrap">
        {contracts.map(({ nation, area }) => (
          <li key={`${nation}:${area}`} aria-label={`${names.team(nation)}, ${names.say(AREA_NAMES[area])}`}>
            <Emblem team={nation} /> {names.say(AREA_NAMES[area])}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function NationAccounts({ nation }: { nation: NationView }): ReactNode {
  const { board, names, say } = useFacts();
  const { id, goods } = useTeam();
  const { stability } = standingOf(board, id);
  const influence = Object.entries(nation.influence).filter(([, amount]) => amount > 0);
  return (
    <Panel title={say`State of the nation`} icon={<Landmark size={18} />}>
      <div className="cu-stats">
        <Stat label={say`Stability`} tone={stabilityTone(board, id, stability)}>
          <Ledgered account={{ type: 'standing', team: id, field: 'stability' }}>{signed(stability)}</Ledgered>
        </Stat>
        <Stat label={say`Support next round`}>
          <Figure title="Next income, as things stand" lines={supportIncome(board, id, nation.nextSupport)} />
        </Stat>
        <Stat label={say`Capital to trade`}>
          <Ledgered account={{ type: 'goods', team: id, field: 'capital' }}>{goods.capital}</Ledgered>
        </Stat>
      </div>
      {influence.length > 0 && (
        <>
          <p className="eyebrow">{say`Your influence`}</p>
          <ul className="plain-list cu-goods wrap">
            {influence.map(([city, amount]) => (
              <li key={city}>
                {names.city(city)} <Ledgered account={{ type: 'influence', team: id, city }}>{amount}</Ledgered>{' '}
                {board.cities[city]?.holder === id && '· aligned'}
              </li>
            ))}
          </ul>
        </>
      )}
      {phaseOf(board).inPlay && nation.sheet && (
        <p className="muted">This round’s sheet: {describeSheet(nation.sheet, names)}.</p>
      )}
    </Panel>
  );
}
