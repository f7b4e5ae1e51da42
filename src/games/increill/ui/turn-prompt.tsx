import { TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../client/kit/button.tsx';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { at } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { oddsAt } from '../public/odds.ts';
import { DEPARTURE_ROUND, REGION_NAMES, ROUNDS } from '../public/tables.ts';
import type { IncreillPublic } from '../public/types.ts';
import type { Planning } from './planning.ts';
import type { Telling } from './telling.ts';
import { tellOdds } from './words.ts';

interface TurnPromptProps {
  table: TableProps<IncreillPublic>;
  planning: Planning;
  telling: Telling;
  onEnd(): void;
}

export function TurnPrompt({ table, planning, telling: { scene, skip }, onEnd }: TurnPromptProps): ReactNode {
  const { view, seat, name, clocks, sending, decisions, reference } = table;
  const { active, parties, world: conditions } = view.public;
  const [deadline] = Object.values(clocks);
  if (scene) {
    const { subject, round } = scene;
    const opening = round === 0 ? 'The parties set out' : `Round ${round} of ${ROUNDS} begins`;
    return (
      <Prompt
        title={subject.type === 'travelled' ? `${name(subject.seat)} is on the move` : opening}
        detail={decisions.length > 0 ? 'Your turn is next.' : undefined}
        deadline={deadline}
      >
        <Button onClick={skip}>Skip</Button>
      </Prompt>
    );
  }
  if (active === null) return <Prompt title="The expedition is over" />;
  if (!planning.yours) {
    const lost = seat !== undefined && at(parties, seat).members === 0;
    const detail = lost ? 'Your party is lost. It keeps its points.' : 'Tap any tile to see its points and risks.';
    return <Prompt title={`${name(active)}’s turn`} detail={detail} deadline={deadline} />;
  }

  const { plan, situation } = planning;
  const begun = plan.steps.length > 0;
  const left = plural(plan.actionsLeft, 'action');
  const camp = `Camp at ${plan.tile.id}: ${tellOdds(oddsAt(plan.tile, conditions, reference))}.`;
  const counts = deadline && <em>Played if time runs out.</em>;
  const hint = situation.party.injured ? 'An injury slows your party. Tap a tile to plan.' : 'Tap a tile to plan.';
  return (
    <Prompt
      yours
      title={begun ? `${left} left${plan.points > 0 ? `, +${plan.points}` : ''}` : `Your turn: ${left}`}
      detail={
        begun ? (
          <>
            {camp} {counts}
          </>
        ) : (
          hint
        )
      }
      deadline={deadline}
    >
      <IconButton icon={Undo2} label="Take back" disabled={!begun || sending} onClick={planning.undo} />
      <Button tone={begun ? 'primary' : undefined} disabled={sending} onClick={onEnd}>
        End turn
      </Button>
    </Prompt>
  );
}

/** For a party that is on the drifting island, or plans to be. */
export function DriftWarning({ planning: { plan, situation } }: { planning: Planning }): ReactNode {
  const { drift, round } = situation.world;
  if (!drift || plan.tile.island !== drift) return null;
  const ways = [...plan.terrain.routesFrom(plan.tile)].flatMap(([{ island }, { cost }]) => (island ? [] : cost));
  const last = DEPARTURE_ROUND - 1;
  return (
    <p className="inc-warning row" role="alert">
      <TriangleAlert size={18} />
      <span>
        <strong>
          Leave {REGION_NAMES[drift]} {round === last ? 'this round' : `by round ${last}`}.
        </strong>{' '}
        {ways.length > 0 ? `The mainland is ${plural(Math.min(...ways), 'action')} away.` : 'Every way off is closed.'}
      </span>
    </p>
  );
}
