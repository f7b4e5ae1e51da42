import { allows } from '../../phases.ts';
import type { Ask } from '../../public/actions.ts';
import { type Duty, dutiesOf } from '../../public/duties.ts';
import { unspent } from '../../public/modules.ts';
import { sayIn } from '../../public/say.ts';
import { ROLES, type Role } from '../../roles.ts';
import type { Progress, Tab } from '../parts/module.tsx';
import type { Props } from '../parts/seat.tsx';
import { postTabOf, stepTabs } from '../tabs.ts';

/** One of the screens of a player with several roles, and how they stand with it. */
export interface Step {
  tab: Tab;
  /** What leaving it to the autopilot leaves. */
  duty: Duty | undefined;
  state: Progress['state'] | 'due' | 'passed' | 'autopilot' | 'later';
  note: string;
  /** The clock of a question that waits there. */
  clock?: string | undefined;
}

/** In the order in which they are best taken. `passed` are the tabs that the player has moved on from in this phase. */
export function stepsOf(props: Props, passed: readonly string[]): Step[] {
  const { roles = [], delegated = [] } = props.view.seat ?? {};
  const isReady = !props.decisions.some(({ ask }) => ask.type === 'ready');
  return stepTabs(roles, props.view.public).map((tab): Step => {
    const role = roles.find((one) => postTabOf(one) === tab);
    const duty = role ?? dutiesOf(roles).find((one) => one === tab.step?.duty);
    const question = props.decisions.find(({ ask }) => tab.questions?.[ask.type]);
    if (question)
      return {
        tab,
        duty,
        state: 'due',
        note: sayIn(props.reference)`${tab.questions?.[question.ask.type]?.title ?? tab.label}.`,
        clock: question.clock,
      };
    const progress = tab.step?.progress ? tab.step.progress(props) : usualProgress(props, role);
    if (!progress) return { tab, duty, state: 'later', note: '' };
    if (duty && delegated.includes(duty))
      return { tab, duty, state: 'autopilot', note: 'It has nothing to report yet.' };
    return {
      tab,
      duty,
      ...progress,
      ...(progress.state === 'open' && (isReady || passed.includes(tab.id)) && { state: 'passed' }),
    };
  });
}

/** A question comes first, and then a game under way. Otherwise it is the first step after this one that is still open, and then any before it. */
export function nextStep(steps: readonly Step[], after?: string): Step | undefined {
  const place = steps.findIndex(({ tab }) => tab.id === after);
  const others = place < 0 ? steps : [...steps.slice(place + 1), ...steps.slice(0, place)];
  const first = (state: Step['state']): Step | undefined => others.find((step) => step.state === state);
  return first('due') ?? first('under-way') ?? first('open');
}

/** A post is open for as long as its role would leave something behind by being ready. */
function usualProgress({ view, decisions, reference }: Props, role: Role | undefined): Progress | undefined {
  const types: readonly Ask['type'][] = role ? ROLES[role].decides : [];
  if (role && !types.some((type) => allows(view.public, type))) return undefined;
  if (!role) return { state: 'open', note: 'Take a look.' };
  const [left] = unspent(
    view.public,
    decisions.flatMap(({ ask }) => (types.includes(ask.type) ? ask : [])),
    sayIn(reference),
  );
  return left ? { state: 'open', note: left } : { state: 'done', note: 'Nothing is left to spend.' };
}
