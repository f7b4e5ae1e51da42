import { lazy, type ReactNode, Suspense, useState } from 'react';
import { listed } from '../../engine/words.ts';
import { useGameInfo } from '../api.ts';
import { Button } from '../kit/button.tsx';
import type { SessionProps } from '../table/session.ts';
import { PlanDetails, PlanSummary } from './plan-view.tsx';

const ChangePlan = lazy(async () => ({ default: (await import('./change-plan.tsx')).ChangePlan }));

/** A lobby's plan, as everyone sees it. Its seats are shown beside it. */
export function TablePlan({ session }: SessionProps): ReactNode {
  const { table, you } = session.parts;
  const planner = useGameInfo(table.game)?.planner;
  const [changing, setChanging] = useState(false);
  if (!table.plan) return null;
  const own = table.seats.filter((_, seat) => you.actors.includes(seat));
  return (
    <section className="panel plan stack" aria-label="The plan">
      <div className="spread">
        <h2>The plan</h2>
        {you.host && planner && <Button onClick={() => setChanging(true)}>Change the plan</Button>}
      </div>
      <PlanSummary plan={table.plan} />
      {own[0] && (
        <p>
          You play <strong>{own[0].team?.name}</strong>: {listed(own.map(({ role = '' }) => role))}.
        </p>
      )}
      <PlanDetails plan={table.plan} />
      {changing && planner && (
        <Suspense>
          <ChangePlan session={session} plan={table.plan} planner={planner} onClose={() => setChanging(false)} />
        </Suspense>
      )}
    </section>
  );
}
