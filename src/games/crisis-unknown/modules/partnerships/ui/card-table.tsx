import type { ReactNode } from 'react';
import { count } from '../../../../../engine/lists.ts';
import { capitalised } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { backingOf, CARDS_EACH_NEEDS } from '../../../../partnerships/public/cards.ts';
import { CORPORATION, NATION, type Result } from '../../../../partnerships/public/types.ts';
import { Boardroom } from '../../../../partnerships/ui/boardroom.tsx';
import { BackingChip, CardArt, describeCard } from '../../../../partnerships/ui/cards.tsx';
import { teamAt } from '../../../public/board.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { toTop } from '../../../ui/parts/to-top.ts';
import type { Pair, TableView } from '../public/types.ts';

export function CardTable({ table, pair }: { table: TableView; pair: Pair }): ReactNode {
  const { names, say } = useFacts();
  const { sending } = useSeat();
  const decision = useDecision('table');
  return (
    <div ref={toTop} className="cu-card-table column">
      <Boardroom
        table={table.public}
        own={table.seat}
        events={table.events}
        ask={decision?.ask.ask}
        deadline={decision?.deadline}
        sending={sending}
        name={(side) => capitalised(names.the.team(teamAt(pair, side)))}
        nameplate={(side) => <TeamBadge team={teamAt(pair, side)} />}
        kinds={{ corporation: say`Corporation`, nation: say`Nation` }}
        onAct={(move) => decision?.act({ type: 'table', move })}
      />
    </div>
  );
}

/** How a finished game ended, with its negotiation turned face up. */
export function FinishedGame({ pair, game, result }: { pair: Pair; game: number; result: Result }): ReactNode {
  const { won, requirements, negotiation } = result;
  return (
    <Panel title={`Game ${game}`} aside={<Tag tone={won ? 'good' : 'danger'}>{won ? 'Deal' : 'No deal'}</Tag>}>
      <ul className="plain-list cu-showdown" aria-label="The negotiation as it ended">
        {negotiation.map((face) => (
          <li key={face} aria-label={describeCard(face)}>
            <CardArt face={face} up />
          </li>
        ))}
      </ul>
      {[CORPORATION, NATION].map((side) => {
        const found = count(negotiation, (face) => backingOf(face) === requirements[side]);
        return (
          <p key={side} className="mg-spread cu-need">
            <TeamBadge team={teamAt(pair, side)} />
            <BackingChip backing={requirements[side]} />
            <Tag tone={found >= CARDS_EACH_NEEDS ? 'good' : 'danger'}>
              {found} of {CARDS_EACH_NEEDS}
            </Tag>
          </p>
        );
      })}
    </Panel>
  );
}
