import { Bot, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segmented } from '../../../../../client/kit/controls.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { capitalised, listed } from '../../../../../engine/words.ts';
import { Menu, type Options, optionsOf } from '../../../../../megagame/ui/fields.tsx';
import { Bullets } from '../../../../../megagame/ui/panel.tsx';
import { allows } from '../../../phases.ts';
import { teamsOf } from '../../../public/board.ts';
import { AREA_NAMES } from '../../../public/terms.ts';
import { ROLES } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useTeam } from '../../../ui/parts/seat.tsx';
import { EFFORTS, type Guidance, NO_GUIDANCE } from '../public/guidance.ts';
import { militaryNeeded, operationsWanted } from '../public/intention-words.ts';
import { useGuiding } from './opened.ts';
import { useIntentions } from './use-intentions.ts';

const EFFORT_NAMES: Record<Guidance['crisis'], string> = { none: 'Nothing', usual: 'Our share', utmost: 'All we can' };

/** The way to the autopilot's plans, with what it has been told. */
export function AutopilotPlans(): ReactNode {
  const { names } = useFacts();
  const { guidance = NO_GUIDANCE, objectives } = useTeam();
  const { first, oppose, spare, crisis } = guidance;
  const title = objectives.find(({ id }) => id === first)?.title;
  const told = [
    title && `put “${title}” first`,
    oppose && `oppose ${names.the.team(oppose)}`,
    spare && `spare ${names.the.team(spare)}`,
    crisis !== 'usual' && `give ${crisis === 'none' ? 'nothing' : 'all it can'} to the crisis`,
  ].filter((part) => typeof part === 'string');
  return (
    <Opener>{told.length > 0 ? `Told to ${listed(told)}.` : 'See its plans, and tell it what to aim for.'}</Opener>
  );
}

/** The same way in, for the sheet. */
export function SheetNeeds(): ReactNode {
  return <Opener>{useNeeds() ?? 'See its plans, and tell it what to aim for.'}</Opener>;
}

export function GuidanceSheet({ onClose }: { onClose(): void }): ReactNode {
  const { board, names } = useFacts();
  const { id, objectives, guidance = NO_GUIDANCE } = useTeam();
  const desk = useDecision('desk');
  const guide = (change: Partial<Guidance>): unknown => desk?.act({ type: 'guide', guidance: change });
  const others = teamsOf(board).filter((team) => team !== id);
  const teams: Options = [['', 'Nobody'], ...optionsOf(others, names.team)];
  const aims: Options = [['', 'All alike'], ...objectives.map(({ id: aim, title }) => [aim, title] as const)];
  return (
    <Sheet title="Your autopilot" onClose={onClose} stacked>
      <fieldset className="cu-guidance" disabled={!desk}>
        <legend className="muted">Only your team sees this. It holds until you change it.</legend>
        <Menu
          label="First objective"
          value={guidance.first ?? ''}
          options={aims}
          onChange={(first) => guide({ first: first || null })}
        />
        {(['oppose', 'spare'] as const).map((field) => (
          <Menu
            key={field}
            label={capitalised(field)}
            value={guidance[field] ?? ''}
            options={teams}
            onChange={(team) => guide({ [field]: team || null })}
          />
        ))}
        <div className="field mg-field">
          <span>For the crisis</span>
          <Segmented
            label="For the crisis"
            value={guidance.crisis}
            choices={EFFORTS.map((value) => ({ value, label: EFFORT_NAMES[value] }))}
            onChange={(crisis) => guide({ crisis })}
          />
        </div>
      </fieldset>
      <Plans />
    </Sheet>
  );
}

function Plans(): ReactNode {
  const { say } = useFacts();
  const { roles } = useIntentions();
  const needs = useNeeds();
  return (
    <section className="cu-plans" aria-label="What it means to do" aria-live="polite">
      <h3 className="eyebrow">What it means to do, as things stand</h3>
      {roles.length === 0 && <p className="muted">Each role on autopilot tells you here, in Planning and in Play.</p>}
      {roles.map(({ role, sentences }) => (
        <div key={role}>
          <strong>{say(ROLES[role].name)}</strong>
          {sentences.length > 0 ? <Bullets items={sentences} /> : <p className="muted">Nothing for now.</p>}
        </div>
      ))}
      {needs && <p className="mg-notice">{needs}</p>}
    </section>
  );
}

function Opener({ children }: { children: string }): ReactNode {
  const { hasAutopilot, hasBots } = useIntentions();
  const { guidance } = useTeam();
  const desk = useDecision('desk');
  const [, setGuiding] = useGuiding();
  if (!hasAutopilot) return null;
  const open = (): void => {
    setGuiding(true);
    // A teammate's autopilot states its plans only to a team that has addressed it.
    if (!guidance && hasBots) desk?.act({ type: 'guide', guidance: {} });
  };
  return (
    <button type="button" className="cu-opener" onClick={open}>
      <Bot size={22} />
      <strong>Your autopilot</strong>
      <span className="muted">{children}</span>
      <ChevronRight size={18} />
    </button>
  );
}

/** What a nation's autopilots lack from its sheet, while that can still be changed. */
function useNeeds(): string | undefined {
  const { say } = useFacts();
  const facts = useFacts();
  const { id, nation } = useTeam();
  const intentions = useIntentions().roles.flatMap((role) => role.intentions);
  if (!nation || !allows(facts.board, 'sheet')) return undefined;
  const [needed, given] = [militaryNeeded(intentions), nation.sheet?.military ?? 0];
  const wanted = operationsWanted(intentions, id, facts).slice(0, 1);
  const needs = [
    ...(needed > given ? [say`${needed - given}${given > 0 ? ' more' : ''} Military`] : []),
    ...wanted.map(({ area, cost, title }) => `${cost} in ${say(AREA_NAMES[area])} operations for “${title}”`),
  ];
  return needs.length > 0 ? `It asks the sheet for ${listed(needs)}.` : undefined;
}
