import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../../client/kit/kept.ts';
import { range } from '../../../../../engine/lists.ts';
import { capitalised } from '../../../../../engine/words.ts';
import { Menu, optionsOf, RulingForm, submissionOf, Words } from '../../../../../megagame/ui/fields.tsx';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { describeTargets } from '../../../public/describe-effects.ts';
import { phrase } from '../../../public/say.ts';
import { LONGEST_TITLE } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';
import { areComplete, EffectsEditor } from '../../../ui/parts/effects-editor.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { SceneRows } from '../../../ui/parts/scene-rows.tsx';
import { useDecision } from '../../../ui/parts/seat.tsx';
import { Emblem } from '../../../ui/parts/team.tsx';
import { RESOLUTION_KINDS, type ResolutionKind, THRESHOLDS, type Threshold } from '../public/types.ts';
import { cardsNeeded, cardsOn, THRESHOLD_NAMES } from '../public/votes.ts';
import { Motions } from './chamber.tsx';

export const councilConsole: ModuleConsole = {
  glance: { below: Glance },
  form: { column: 'right', order: 1, Form: TableMotion },
  scene: { title: phrase`Council`, Scene, when: ({ council }) => council.motions.length > 0 },
};

function Glance(): ReactNode {
  const { say } = useFacts();
  return (
    <>
      <h2 className="eyebrow">{say`Security Council`}</h2>
      <Motions />
    </>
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
        <div className="cu-fields wrap">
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
        <EffectsEditor effects={motion.effects} onChange={(effects) => set({ effects })} motion />
      </RulingForm>
    </Panel>
  );
}

function Scene(): ReactNode {
  const { board, names } = useFacts();
  const { motions, cards } = board.council;
  return (
    <SceneRows>
      {motions
        .toSorted((a, b) => Number(a.passed) - Number(b.passed))
        .map((motion) => {
          const [placed, needed] = [cardsOn(motion), cardsNeeded(motion.threshold, cards)];
          return (
            <li key={motion.id} className="cu-scene-motion">
              <span>{[motion.title, describeTargets(motion.targets, names)].filter(Boolean).join(': ')}</span>
              <b data-tone={motion.passed ? 'good' : 'accent'}>
                {motion.passed ? 'Passed' : cards > 0 && `${placed} of ${needed}`}
              </b>
              {!motion.passed && <small dir="auto">{motion.text}</small>}
              <span className="cu-scene-pieces wrap">
                {Object.entries(motion.votes).flatMap(([nation, votes]) =>
                  range(votes).map((card) => <Emblem key={`${nation}${card}`} team={nation} />),
                )}
                {cards > 0 && range(needed - placed).map((slot) => <i key={slot} />)}
              </span>
            </li>
          );
        })}
    </SceneRows>
  );
}
