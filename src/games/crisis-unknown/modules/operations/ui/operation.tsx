import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { describeEffects } from '../../../public/describe-effects.ts';
import { futilityOf } from '../../../public/futility.ts';
import { explain, inForce, total } from '../../../public/numbers.ts';
import type { Operation } from '../../../public/reference.ts';
import { AREA_NAMES, type NationId } from '../../../public/terms.ts';
import type { Scope, Targets } from '../../../public/vocabulary.ts';
import { TARGET_NAMES } from '../../../public/vocabulary.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Lines } from '../../../ui/parts/figure.tsx';
import { Futile } from '../../../ui/parts/futile.tsx';
import { AREA_ICONS } from '../../../ui/parts/icons.ts';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { TargetPicker } from '../../../ui/parts/pickers.tsx';
import type { Open } from '../../../ui/parts/seat.tsx';
import type { OperationsAction, OperationsAsk } from '../public/types.ts';
import { isResultFor, Result } from './results.tsx';

export type Mission = OperationsAsk['operations'][number];

interface OperationProps {
  operation: Operation;
  nation: NationId | undefined;
}

export function OperationPaper({ operation, nation, children }: OperationProps & { children: ReactNode }): ReactNode {
  const { say } = useFacts();
  const { title, text, area, cost } = operation;
  const Icon = AREA_ICONS[area];
  return (
    <article className="cu-paper" data-area={area} aria-label={title}>
      <div className="mg-spread">
        <div>
          <p className="eyebrow">
            <Icon size={14} /> {cost} {say(AREA_NAMES[area])}
          </p>
          <h3>{title}</h3>
        </div>
        <Dial operation={operation} nation={nation} />
      </div>
      <p className="muted">{text}</p>
      <Outcomes operation={operation} scope={nation ? { self: nation } : {}} />
      {children && <footer>{children}</footer>}
    </article>
  );
}

function Dial({ operation: { percent, targets }, nation }: OperationProps): ReactNode {
  const { board, say } = useFacts();
  const changes = explain(board, 'operationOdds', nation);
  const detail = (
    <>
      <Lines lines={[{ label: 'Its own odds', amount: percent - total(changes) }, ...changes]} />
      {targets.includes('nation') && (
        <p className="muted">
          {say`A nation on its guard secretly takes`} {inForce(board, 'guardPenalty')} off.
        </p>
      )}
    </>
  );
  return (
    <Explain className="cu-dial" title="Chance of success, in percent" detail={detail}>
      <span style={{ '--chance': `${percent}%` } as CSSProperties}>{percent}%</span>
    </Explain>
  );
}

function Outcomes({ operation: { effects, otherwise }, scope }: { operation: Operation; scope: Scope }): ReactNode {
  const { names } = useFacts();
  return (
    <>
      <Effects effects={effects} scope={scope} />
      {otherwise.length > 0 && (
        <p className="muted cu-risk">
          <b>If it fails:</b> {describeEffects(otherwise, names, scope).join(' ')}
        </p>
      )}
    </>
  );
}

interface MissionSheetProps {
  mission: Mission;
  /** How many events there were when it was opened. */
  since: number;
  decision: Open<'operations'>;
  onClose(): void;
}

/** Aims an operation, runs it, and stays open to tell how it went. */
export function MissionSheet({ mission: { operation, aims }, since, decision, onClose }: MissionSheetProps): ReactNode {
  const { say } = useFacts();
  const facts = useFacts();
  const onlyAim = aims.length === 1 ? aims[0] : undefined;
  const [targets, setTargets] = useKeptFor<Targets>('round', `operation:${operation.id}`, onlyAim ?? {});
  const { nation, budget } = decision.ask;
  const { id, title, area, cost, percent } = operation;
  const results = facts.events.slice(since).filter((event) => isResultFor(nation, event));
  const outcome = results.find((event) => event.type === 'operation');
  if (outcome) {
    return (
      <Sheet title={title} onClose={onClose} stacked>
        <strong className="cu-outcome" data-tone={outcome.success ? 'good' : 'danger'} role="status">
          {outcome.success ? 'Success' : 'Failure'}
        </strong>
        <Effects
          effects={outcome.success ? operation.effects.filter(({ type }) => type !== 'reveal') : operation.otherwise}
          scope={{ ...outcome.targets, self: nation }}
        />
        {results.map((event, index) => event.type === 'report' && <Result key={index} event={event} />)}
        <Button onClick={onClose}>File it</Button>
      </Sheet>
    );
  }
  const action: OperationsAction = { type: 'operate', operation: id, targets };
  const unaimed = operation.targets.find((kind) => !targets[kind]);
  const problem = unaimed ? say`Choose a ${TARGET_NAMES[unaimed]}.` : decision.refusal(action);
  const futile = problem ? undefined : futilityOf(facts, operation.effects, { ...targets, self: nation });
  return (
    <Sheet title={title} onClose={onClose} stacked>
      <Outcomes operation={operation} scope={{ ...targets, self: nation }} />
      <TargetPicker kinds={operation.targets} targets={targets} onChange={setTargets} aims={aims} />
      <div className="cu-footer">
        <Futile reason={futile} />
        <p className="muted">
          {problem ?? `${percent}% chance, for ${cost} of your ${budget[area]} ${say(AREA_NAMES[area])}.`}
        </p>
        <SendButton
          tone={futile ? 'danger' : 'primary'}
          disabled={problem !== undefined}
          onClick={() => decision.act(action)}
        >
          {futile ? 'Run it anyway' : 'Run it'}
        </SendButton>
      </div>
    </Sheet>
  );
}
