import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../../client/kit/kept.ts';
import { count } from '../../../../../engine/lists.ts';
import { Menu, type Options, RulingForm, submissionOf } from '../../../../../megagame/ui/fields.tsx';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { BACKING_NAMES, BACKINGS, type Backing } from '../../../../partnerships/public/cards.ts';
import { phaseOf } from '../../../phases.ts';
import { membersOf } from '../../../public/board.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { SceneRows } from '../../../ui/parts/scene-rows.tsx';
import { type Props, useDecision } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { Tables } from './pairs.tsx';

export const partnershipsConsole: ModuleConsole = {
  glance: { right: Tables },
  form: { column: 'right', Form: PaperResult, waiting: resultsOwed },
  scene: { title: 'Pairs', Scene, order: -2, when: (board) => phaseOf(board).inPlay },
};

/** The pairs that are playing with real cards. */
function resultsOwed({ decisions }: Props): number {
  const tables = decisions.flatMap(({ ask }) => (ask.type === 'console' ? ask.tables : []));
  return count(tables, ({ stage }) => stage === 'paper');
}

const NEEDS: Options = BACKINGS.map((id) => [id, BACKING_NAMES[id]]);
const RESULTS: Options = [
  ['won', 'A deal'],
  ['lost', 'No deal'],
  ['playing', 'Still to be played'],
];

function PaperResult(): ReactNode {
  const { board, names } = useFacts();
  const decision = useDecision('console');
  // The pairs change with the round.
  const name = `cards:${board.round}`;
  const [picked, setPair] = useKept(`${name}:pair`, '');
  const [result, setResult] = useKept(`${name}:result`, 'won');
  const [needs, setNeeds] = useKept<[Backing, Backing]>(`${name}:needs`, ['political', 'media']);
  const tables: Options = board.pairs.flatMap((partners, index) =>
    decision?.ask.tables.some((table) => table.pair === index)
      ? [[String(index), membersOf(partners).map(names.team).join(' and ')]]
      : [],
  );
  const pair = tables.some(([id]) => id === picked) ? picked : '';
  return (
    <Panel title="Partnerships with real cards" icon={<Handshake size={18} />}>
      {tables.length === 0 ? (
        <p className="muted">
          During Play, stop the clock here for a pair that plays at a real table, and enter its result.
        </p>
      ) : (
        <RulingForm
          name={name}
          verb={result === 'playing' ? 'Stop their clock' : 'Enter the result'}
          complete={pair !== ''}
          submission={(reason) =>
            submissionOf(
              decision,
              result === 'playing'
                ? { type: 'use-real-cards', pair: Number(pair), reason }
                : { type: 'enter-result', pair: Number(pair), won: result === 'won' ? needs : null, reason },
            )
          }
          onDone={() => setPair('')}
        >
          <div className="cu-fields wrap">
            <Menu label="Pair" value={pair} options={[['', 'Choose one'], ...tables]} onChange={setPair} />
            <Menu label="Result" value={result} options={RESULTS} onChange={setResult} />
          </div>
          {result === 'won' && (
            <div className="cu-fields wrap">
              <Need side="corporation" value={needs[0]} onChange={(need) => setNeeds([need, needs[1]])} />
              <Need side="nation" value={needs[1]} onChange={(need) => setNeeds([needs[0], need])} />
            </div>
          )}
        </RulingForm>
      )}
    </Panel>
  );
}

interface NeedProps {
  side: 'corporation' | 'nation';
  value: Backing;
  onChange(need: Backing): void;
}

function Need({ side, value, onChange }: NeedProps): ReactNode {
  const { say } = useFacts();
  const label = side === 'nation' ? say`The nation needed` : say`The corporation needed`;
  return <Menu label={label} value={value} options={NEEDS} onChange={(id) => onChange(id as Backing)} />;
}

function Scene(): ReactNode {
  const { pairs } = useFacts().board;
  return (
    <SceneRows>
      {pairs.map(({ nation, corporation, stage }, index) => (
        <li key={index} className="cu-scene-pair">
          <span>Table {index + 1}</span>
          <TeamBadge team={nation} />
          <TeamBadge team={corporation} />
          <b data-tone={stage === 'won' ? 'good' : 'danger'}>
            {stage === 'won' ? 'Deal' : stage === 'lost' && 'No deal'}
          </b>
        </li>
      ))}
    </SceneRows>
  );
}
