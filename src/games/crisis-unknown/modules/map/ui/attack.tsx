import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { range } from '../../../../../engine/lists.ts';
import { percent } from '../../../../../engine/words.ts';
import { get } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import { GARRISON, type RegionId } from '../../../public/terms.ts';
import { theaterName } from '../../../public/theaters.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { forecast, type Odds } from '../public/combat.ts';
import { airIn, forcesAfter } from '../public/orders.ts';
import { problemWith, withAttack, withoutAttack } from './draft.ts';
import type { OrdersEditor } from './screen-state.ts';

interface AttackProps {
  command: OrdersEditor;
  region: RegionId;
  enemy: string;
}

/** An attack that could be declared, or has been, with its odds. */
export function AttackOrder({ command, region, enemy }: AttackProps): ReactNode {
  const facts = useFacts();
  const { say } = facts;
  const { ask, orders } = command;
  const declared = orders.attacks.find((other) => other.region === region && other.enemy === enemy);
  const attack = declared ?? { region, enemy, air: 0 };
  const { attacker, defender, odds, worst } = forecast(facts, ask.nation, forcesAfter(ask, orders), attack);
  const { theater } = get(facts.reference.regions, region);
  const mostAir = range(ask.air.cards + airIn(ask.air.placed, theater) + 1).findLast(
    (air) => !problemWith(command, withAttack(command, { ...attack, air })),
  );
  const name = facts.names.the.team(enemy);
  return (
    <section className="cu-attack one-column framed" aria-label={`Attack on ${name}`} data-declared={declared && ''}>
      <div className="mg-spread">
        <b>Against {name}</b>
        <span className="cu-versus">
          <Figure title="Your strength, before the die" lines={attacker} /> <small>v</small>{' '}
          <Figure title="Their strength as last seen, before the die" lines={defender} />
        </span>
      </div>
      <OddsBar odds={odds} />
      <p className="muted">
        Each side adds a die, and a tie holds for the defender.
        {worst.win < odds.win && ` If their units are at full power, you win ${percent(worst.win)} of the time.`}
        {enemy === GARRISON &&
          say` Occupying the city costs ${inForce(facts.board, 'occupationCost', ask.nation)} stability and silences its vote.`}
      </p>
      {declared && (
        <Amount
          label={say`Air power against ${name}`}
          note={
            mostAir
              ? `+${inForce(facts.board, 'airBonus', ask.nation)} a card`
              : `None to spare in ${theaterName(facts.reference, theater)}`
          }
          value={attack.air}
          max={mostAir ?? 0}
          onChange={(air) => command.write(withAttack(command, { ...attack, air }))}
        >{say`Air power`}</Amount>
      )}
      <Button
        tone={declared ? undefined : 'danger'}
        onClick={() => command.write(declared ? withoutAttack(orders, attack) : withAttack(command, attack))}
      >
        <Swords size={18} /> {declared ? 'Call off the attack' : `Attack ${name}`}
      </Button>
    </section>
  );
}

function OddsBar({ odds }: { odds: Odds }): ReactNode {
  const parts = [
    { label: 'Win', chance: odds.win, tone: 'good' },
    { label: 'Tie', chance: odds.tie, tone: 'warn' },
    { label: 'Lose', chance: odds.lose, tone: 'danger' },
  ];
  return (
    <div className="cu-odds">
      <div aria-hidden="true">
        {parts.map(({ label, chance, tone }) => (
          <i key={label} data-tone={tone} style={{ flexGrow: chance * 100 }} />
        ))}
      </div>
      <p className="mg-spread">
        {parts.map(({ label, chance, tone }) => (
          <span key={label} data-tone={tone}>
            {label} {percent(chance)}
          </span>
        ))}
      </p>
    </div>
  );
}
