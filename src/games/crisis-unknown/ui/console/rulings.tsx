import { Gavel, Handshake, Move, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { capitalised } from '../../../../engine/words.ts';
import { Notice, Panel } from '../../../../megagame/ui/panel.tsx';
import { BACKING_NAMES, BACKINGS, type Backing } from '../../../partnerships/public/cards.ts';
import { THRESHOLD_NAMES } from '../../modules/council/public/votes.ts';
import { membersOf } from '../../public/board.ts';
import { unitName } from '../../public/ledger.ts';
import {
  LONGEST_TITLE,
  RESOLUTION_KINDS,
  type ResolutionKind,
  THRESHOLDS,
  type Threshold,
} from '../../public/terms.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { areComplete, Composer } from '../parts/effects-editor.tsx';
import { useFacts } from '../parts/facts.tsx';
import { Menu, type Options, optionsOf, RulingForm, submissionOf, Words } from '../parts/fields.tsx';
import { useDecision } from '../parts/seat.tsx';

/** What a facilitator does unasked. */
export function Rulings(): ReactNode {
  const { phase } = useFacts().board;
  if (phase === 'epilogue' || phase === 'over')
    return <Notice>The objectives have been tallied, so nothing more can change.</Notice>;
  return (
    <div className="mg-columns">
      <div className="mg-stack">
        <Ruling />
        <MoveUnit />
      </div>
      <div className="mg-stack">
        <PaperResult />
        <TableMotion />
      </div>
    </div>
  );
}

function Ruling(): ReactNode {
  const decision = useDecision('console');
  const [effects, setEffects] = useKept<Effect[]>('ruling', []);
  return (
    <Panel title="Make a ruling" icon={<Gavel size={18} />}>
      <RulingForm
        name="ruling"
        verb="Apply it"
        complete={effects.length > 0 && areComplete(effects)}
        submission={(reason) => submissionOf(decision, { type: 'rule', effects, reason })}
        onDone={() => setEffects(undefined)}
      >
        <p className="muted">
          Give cards, place units, table the scenario’s resolutions, or do anything else that a card can.
        </p>
        <Composer effects={effects} onChange={setEffects} />
      </RulingForm>
    </Panel>
  );
}

function TableMotion(): ReactNode {
  const decision = useDecision('console');
  const blank = {
    title: '',
    text: '',
    kind: 'humanitarian' as ResolutionKind,
    threshold: 'majority' as Threshold,
    effects: [] as Effect[],
  };
  const [motion, setMotion] = useKept('motion', blank);
  const set = (changes: Partial<typeof blank>): void => setMotion({ ...motion, ...changes });
  return (
    <Panel title="Table a resolution of your own" icon={<Scale size={18} />}>
      <RulingForm
        name="motion"
        verb="Table it"
        complete={motion.title.trim() !== '' && motion.text.trim() !== '' && areComplete(motion.effects)}
        submission={(reason) => submissionOf(decision, { type: 'table-motion', ...motion, reason })}
        onDone={() => setMotion(undefined)}
      >
        <Words label="Title" value={motion.title} longest={LONGEST_TITLE} onChange={(title) => set({ title })} />
        <Words label="Wording" value={motion.text} onChange={(text) => set({ text })} />
        <div className="cu-fields">
          <Menu
            label="Kind"
            value={motion.kind}
            options={optionsOf(RESOLUTION_KINDS, capitalised)}
            onChange={(kind) => set({ kind: kind as ResolutionKind })}
          />
          <Menu
            label="It needs"
            value={motion.threshold}
            options={THRESHOLDS.map((id) => [id, capitalised(THRESHOLD_NAMES[id])])}
            onChange={(threshold) => set({ threshold: threshold as Threshold })}
          />
        </div>
        <Composer effects={motion.effects} onChange={(effects) => set({ effects })} motion />
      </RulingForm>
    </Panel>
  );
}

function MoveUnit(): ReactNode {
  const { board, reference, names } = useFacts();
  const decision = useDecision('console');
  const [chosen, setChosen] = useKept('move:unit', '');
  const [region, setRegion] = useKept('move:region', '');
  const unit = board.map.units.find(({ id }) => id === chosen);
  const units: Options = board.map.units.map(({ id, region: at }) => [
    id,
    `${capitalised(unitName(id, names))} (${at ? names.region(at) : 'lost'})`,
  ]);
  const ground = reference.regions.filter(({ terrain }) => (terrain === 'land') === (unit?.kind === 'army'));
  const choose = (id: string): void => {
    setChosen(id);
    setRegion(board.map.units.find((one) => one.id === id)?.region ?? '');
  };
  return (
    <Panel title="Move a unit" icon={<Move size={18} />}>
      <RulingForm
        name="move"
        verb="Move it"
        complete={unit !== undefined && region !== (unit.region ?? '')}
        submission={(reason) =>
          submissionOf(decision, { type: 'move-unit', unit: chosen, region: region || null, reason })
        }
        onDone={() => choose('')}
      >
        <div className="cu-fields">
          <Menu label="Unit" value={chosen} options={[['', 'Choose one'], ...units]} onChange={choose} />
          {unit && (
            <Menu
              label="To"
              value={region}
              options={[
                ['', 'Off the map'],
                ...optionsOf(
                  ground.map(({ id }) => id),
                  names.region,
                ).toSorted(([, a], [, b]) => a.localeCompare(b)),
              ]}
              onChange={setRegion}
            />
          )}
        </div>
      </RulingForm>
    </Panel>
  );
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
          <div className="cu-fields">
            <Menu label="Pair" value={pair} options={[['', 'Choose one'], ...tables]} onChange={setPair} />
            <Menu label="Result" value={result} options={RESULTS} onChange={setResult} />
          </div>
          {result === 'won' && (
            <div className="cu-fields">
              <Menu
                label="The corporation needed"
                value={needs[0]}
                options={NEEDS}
                onChange={(id) => setNeeds([id as Backing, needs[1]])}
              />
              <Menu
                label="The nation needed"
                value={needs[1]}
                options={NEEDS}
                onChange={(id) => setNeeds([needs[0], id as Backing])}
              />
            </div>
          )}
        </RulingForm>
      )}
    </Panel>
  );
}
