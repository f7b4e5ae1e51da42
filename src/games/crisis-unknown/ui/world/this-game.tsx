import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { VariantMark } from '../../../../client/kit/rules.tsx';
import { groupBy } from '../../../../engine/lists.ts';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { type Board, teamOf, teamsOf } from '../../public/board.ts';
import { variantsOf } from '../../public/variants.ts';
import { isReporter, ROLE_IDS, type Role } from '../../roles.ts';
import { useFacts } from '../parts/facts.tsx';
import { useSeat } from '../parts/seat.tsx';

/** Its length, and how it departs from the rulebook. */
export function ThisGame(): ReactNode {
  const { board } = useFacts();
  // The facts have only the cities that are in play.
  const { reference } = useSeat();
  const variants = variantsOf({ ...reference, rounds: board.rounds }, seatsOn(board), board.daily);
  return (
    <Panel title="This game" icon={<BookOpen size={18} />}>
      <ul className="plain-list mg-rows cu-numbers">
        <li className="mg-spread">
          Rounds <b>{board.rounds}</b>
        </li>
        {variants.length === 0 && <li>It is the rulebook’s game.</li>}
        {variants.map((variant) => (
          <li key={variant} className="mg-spread">
            {variant} <VariantMark />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function seatsOn(board: Board): { team: string; roles: Role[] }[] {
  const inTeams = teamsOf(board).flatMap((team) => {
    const { seats } = teamOf(board, team);
    const held = ROLE_IDS.filter((role) => seats[role] !== undefined);
    return [...groupBy(held, (role) => seats[role]).values()].map((roles) => ({ team, roles }));
  });
  return board.press ? [...inTeams, { team: '', roles: ROLE_IDS.filter((role) => isReporter([role])) }] : inTeams;
}
