import './plan.css';
import type { ReactNode } from 'react';
import type { PlanInfo, PlanPreview } from '../../protocol/messages.ts';
import { castOf, RULEBOOKS_GAME, summaryOf, timetableOf } from '../../protocol/plan-words.ts';
import { VariantMark } from '../kit/rules.tsx';

export function PlanSummary({ plan }: { plan: PlanInfo }): ReactNode {
  return (
    <p className="plan-summary row wrap" role="status">
      {summaryOf(plan)} {plan.variants.length > 0 ? <VariantMark /> : <span className="mark">{RULEBOOKS_GAME}</span>}
    </p>
  );
}

export function PlanCast({ seats }: Pick<PlanPreview, 'seats'>): ReactNode {
  return (
    <dl className="plan-cast">
      {castOf(seats).map(({ teams, size, roles }) => (
        <div key={teams}>
          <dt>
            {teams} <span className="muted">({size})</span>
          </dt>
          {roles.map((role) => (
            <dd key={role}>{role}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

/** The timetable and the variants, folded away. */
export function PlanDetails({ plan }: { plan: PlanInfo }): ReactNode {
  return (
    <>
      <details hidden={plan.timetable.length === 0}>
        <summary>Timetable</summary>
        <table className="plan-timetable" aria-label="Timetable">
          <tbody>
            {timetableOf(plan).map(({ name, start, length }) => (
              <tr key={name}>
                <td>{start}</td>
                <th scope="row">{name}</th>
                <td>{length}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      {plan.variants.length > 0 && (
        <details>
          <summary>Variants ({plan.variants.length})</summary>
          <ul className="plan-variants">
            {plan.variants.map((variant) => (
              <li key={variant}>{variant}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
