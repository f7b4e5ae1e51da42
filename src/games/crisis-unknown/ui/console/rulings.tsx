import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { RulingForm, submissionOf } from '../../../../megagame/ui/fields.tsx';
import { Notice, Panel } from '../../../../megagame/ui/panel.tsx';
import { hasEnded } from '../../phases.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { areComplete, EffectsEditor } from '../parts/effects-editor.tsx';
import { useFacts } from '../parts/facts.tsx';
import { type ConsoleProps, Each, inOrder } from '../parts/module.tsx';
import { useDecision } from '../parts/seat.tsx';

/** What a facilitator does unasked. */
export function Rulings({ modules }: ConsoleProps): ReactNode {
  if (hasEnded(useFacts().board)) return <Notice>The objectives have been tallied, so nothing more can change.</Notice>;
  const forms = inOrder(modules.flatMap(({ form }) => form ?? []));
  return (
    <div className="mg-columns">
      <div className="mg-stack">
        <Ruling />
        <Each of={forms.map(({ column, Form }) => (column === 'left' ? Form : undefined))} />
      </div>
      <div className="mg-stack">
        <Each of={forms.map(({ column, Form }) => (column === 'right' ? Form : undefined))} />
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
        <EffectsEditor effects={effects} onChange={setEffects} />
      </RulingForm>
    </Panel>
  );
}
