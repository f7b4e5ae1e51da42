import five from 'glyph:dice-six-faces-five';
import four from 'glyph:dice-six-faces-four';
import one from 'glyph:dice-six-faces-one';
import six from 'glyph:dice-six-faces-six';
import three from 'glyph:dice-six-faces-three';
import two from 'glyph:dice-six-faces-two';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { Glyph } from '../../../../../client/kit/glyph.tsx';
import { at } from '../../../../../engine/lists.ts';
import { capitalised, listed } from '../../../../../engine/words.ts';
import { Notice, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import type { EventOf } from '../../../public/events.ts';
import { unitName } from '../../../public/ledger.ts';
import { narrate } from '../../../public/modules.ts';
import { total } from '../../../public/numbers.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import type { BattleSide } from '../public/types.ts';
import { Counter } from './counter.tsx';
import { useMapScreen } from './screen-state.ts';

const DICE = [one, two, three, four, five, six];

type Clash = EventOf<'battle' | 'strike'>;

/** This round's strikes and the viewer's own battles, and the rest of this round's and the last's. */
export function useClashes(): { own: Clash[]; recent: Clash[] } {
  const { board, events } = useFacts();
  const { plan } = useMapScreen();
  const clashes = events.filter((event) => event.type === 'battle' || event.type === 'strike');
  const isOwn = (clash: Clash): boolean =>
    clash.round === board.round &&
    (clash.type === 'strike' || [...clash.attacker.owners, ...clash.defender.owners].includes(plan?.nation ?? ''));
  const recent = clashes.filter((clash) => clash.round >= board.round - 1 && !isOwn(clash));
  return { own: clashes.filter(isOwn), recent };
}

/** Battles and nuclear strikes, the latest first. */
export function Clashes({ title, clashes }: { title: string; clashes: readonly Clash[] }): ReactNode {
  const { reference } = useFacts();
  if (clashes.length === 0) return null;
  return (
    <Panel title={title} icon={<Swords size={18} />}>
      {clashes
        .map((clash, index) =>
          clash.type === 'battle' ? (
            <BattleReport key={index} battle={clash} />
          ) : (
            <Notice key={index} tone="danger">
              {narrate(clash, { reference })}
            </Notice>
          ),
        )
        .reverse()}
    </Panel>
  );
}

function BattleReport({ battle }: { battle: EventOf<'battle'> }): ReactNode {
  const { names } = useFacts();
  const { region, round, attacker, defender, winner, mutual } = battle;
  const tied = total(attacker.lines) === total(defender.lines);
  const tie = mutual ? 'Neither side gives way.' : 'A tie holds for the defender.';
  const aftermath = [attacker, defender].flatMap(({ owners, lost, retreat }) => [
    ...(lost.length > 0 ? [`Lost: ${listed(lost.map((unit) => unitName(unit, names)))}.`] : []),
    ...(retreat ? [`${capitalised(names.the.team(at(owners, 0)))} fell back to ${names.the.region(retreat)}.`] : []),
  ]);
  return (
    <article className="cu-battle one-column framed" aria-label={`Battle in ${names.the.region(region)}`}>
      <div className="mg-spread">
        <h3>{names.region(region)}</h3>
        <Tag>Round {round}</Tag>
      </div>
      <div className="cu-battle-sides">
        <Side side={attacker} stance="Attacks" won={winner === 'attacker'} />
        <Side side={defender} stance={mutual ? 'Attacks' : 'Defends'} won={winner === 'defender'} />
      </div>
      <p className="muted">{[...(tied ? [tie] : []), ...aftermath].join(' ')}</p>
    </article>
  );
}

function Side({ side, stance, won }: { side: BattleSide; stance: string; won: boolean }): ReactNode {
  const name = listed(side.owners.map(useFacts().names.team));
  return (
    <div className={classes('cu-battle-side', won && 'is-winner')}>
      <p className="eyebrow">{won ? `${stance} and wins` : stance}</p>
      <b>{name}</b>
      <p className="cu-roll row">
        <Glyph of={at(DICE, side.die - 1)} role="img" aria-hidden={false} aria-label={`Rolled ${side.die}`} />
        <Figure title={`${name}: the total`} lines={side.lines} />
      </p>
      <p>
        {side.units.map((unit) => (
          <Counter key={unit.unit} {...unit} faded={side.lost.includes(unit.unit)} />
        ))}
      </p>
    </div>
  );
}
