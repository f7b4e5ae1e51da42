import type { ReactNode } from 'react';
import type { GameInfo, PlanInfo, PlanPreview } from '../../protocol/messages.ts';
import { durationOf } from '../../protocol/plan-words.ts';
import { Button } from '../kit/button.tsx';
import { Stepper } from '../kit/controls.tsx';
import { ErrorAlert } from '../notices.tsx';
import { PlanCast, PlanDetails, PlanSummary } from './plan-view.tsx';
import type { Preview } from './use-preview.ts';

type Request = PlanInfo['request'];
type Limits = NonNullable<GameInfo['planner']>['limits'];

const QUARTER_HOUR = 15;

interface EditorProps {
  limits: Limits;
  request: Request;
  /** It is played over days, so its length is in rounds. */
  daily: boolean;
  onChange(request: Request): void;
}

/** The two questions, the plan that answers them, and the ways to adjust it. */
export function PlanEditor({ preview, ...editor }: EditorProps & { preview: Preview }): ReactNode {
  const { value: plan, error, busy } = preview;
  const { people, minutes, sittings = 1, rounds } = editor.request;
  return (
    <>
      <Figure {...editor} of="people" label="How many people" value={people} help="More or fewer may come." />
      {editor.daily ? (
        <Figure
          {...editor}
          of="rounds"
          label="How many rounds"
          value={rounds ?? plan?.rounds ?? editor.limits.rounds[0]}
          help="Each has two deadlines."
        />
      ) : (
        <>
          <Figure
            {...editor}
            of="minutes"
            label="How many minutes"
            value={minutes}
            step={QUARTER_HOUR}
            help={`${durationOf(minutes)} ${sittings > 1 ? 'a sitting' : 'in all'}.`}
          />
          <Figure
            {...editor}
            of="sittings"
            label="Sittings"
            value={sittings}
            help="Such as two lessons. Each ends with a round."
          />
        </>
      )}
      <section className="plan stack" aria-label="The plan" aria-busy={busy}>
        <ErrorAlert error={error} />
        {plan && !error && (
          <>
            <PlanSummary plan={plan} />
            <PlanCast seats={plan.seats} />
            <PlanDetails plan={plan} />
          </>
        )}
        {plan && <Adjustments {...editor} plan={plan} />}
      </section>
    </>
  );
}

function Adjustments({ plan, ...editor }: EditorProps & { plan: PlanPreview }): ReactNode {
  const { request, onChange } = editor;
  const { people, minutes, sittings, press, teams } = request;
  const [length, rounds] = editor.daily ? [{ rounds: request.rounds }, undefined] : [{ sittings }, request.rounds];
  const playing = teams ?? plan.teams.flatMap(({ id }) => (plan.seats.some(({ team }) => team?.id === id) ? id : []));
  const toggle = (id: string): void =>
    onChange({ ...request, teams: playing.includes(id) ? playing.filter((other) => other !== id) : [...playing, id] });
  const isAdjusted = (rounds ?? press ?? teams) !== undefined;
  return (
    <details>
      <summary>{isAdjusted ? 'Your adjustments' : 'Adjust the plan'}</summary>
      <div className="stack">
        {!editor.daily && <Figure {...editor} of="rounds" label="Rounds" value={rounds ?? plan.rounds} />}
        {editor.limits.press[1] > 0 && (
          <Figure
            {...editor}
            of="press"
            label="Reporters"
            value={press ?? plan.press}
            help="They count among the people."
          />
        )}
        <fieldset className="plan-teams">
          <legend>Teams</legend>
          {plan.teams.map(({ id, name }) => (
            <label key={id} className="row">
              <input type="checkbox" checked={playing.includes(id)} onChange={() => toggle(id)} /> {name}
            </label>
          ))}
        </fieldset>
        {isAdjusted && <Button onClick={() => onChange({ people, minutes, ...length })}>Undo my adjustments</Button>}
      </div>
    </details>
  );
}

interface FigureProps extends EditorProps {
  of: keyof Limits;
  label: string;
  value: number;
  help?: string;
  step?: number;
}

function Figure({ limits, request, onChange, of, label, value, help, step }: FigureProps): ReactNode {
  const [min, max] = limits[of];
  return (
    <div className="plan-figure row">
      <div>
        <strong>{label}</strong>
        {help && <p className="muted">{help}</p>}
      </div>
      <Stepper
        label={label}
        value={value}
        min={min}
        max={max}
        step={step}
        onChange={(next) => onChange({ ...request, [of]: next })}
      />
    </div>
  );
}
