import type { ReactNode } from 'react';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Explain, Sum } from '../../../client/kit/explain.tsx';
import { at, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { signed } from '../../../engine/words.ts';
import { influenceTerms } from '../public/influence.ts';
import type { EmpyrionPublic } from '../public/types.ts';
import { useScene } from './scene.ts';

/** A ring that closes on a win. */
export function Dial({ influence, toWin }: { influence: number; toWin: number }): ReactNode {
  return (
    <svg className="em-dial" viewBox="-22 -22 44 44" aria-hidden="true">
      {range(toWin).map((step) => (
        <circle
          key={step}
          r="18"
          pathLength={toWin}
          strokeDasharray={`0.8 ${toWin}`}
          transform={`rotate(${(360 * (step + 0.1)) / toWin - 90})`}
          className={step < influence ? 'is-lit' : undefined}
        />
      ))}
      <text y="6.5">{influence < 0 ? signed(influence) : influence}</text>
    </svg>
  );
}

export function InfluenceSum({ of, props }: { of: Seat; props: TableProps<EmpyrionPublic> }): ReactNode {
  const faction = at(props.view.public.factions, of);
  const terms = influenceTerms(of, faction, props.events, props.reference);
  return (
    <Sum
      terms={terms.map(({ label, influence }) => ({ label, value: signed(influence) }))}
      total={`${faction.influence} of ${props.reference.influenceToWin}`}
    />
  );
}

export function Influence({ seat }: { seat: Seat }): ReactNode {
  const scene = useScene();
  const { influence } = at(scene.table.factions, seat);
  const title = `${scene.name(seat)}’s Influence`;
  return (
    <Explain title={title} detail={<InfluenceSum of={seat} props={scene} />} className="em-influence">
      <Dial influence={influence} toWin={scene.reference.influenceToWin} />
      <span className="visually-hidden">{`${title}: ${influence}`}</span>
    </Explain>
  );
}
