import type { ReactNode } from 'react';
import type { EditorProps } from '../../../../client/kit/studio.ts';
import { capitalised, listed } from '../../../../engine/words.ts';
import { Bullets, Tag } from '../../../../megagame/ui/panel.tsx';
import { artOf, CardFace } from '../../modules/cards/ui/index.tsx';
import { THRESHOLD_NAMES } from '../../modules/council/public/votes.ts';
import type { Initiative } from '../../modules/initiatives/public/types.ts';
import { describeCondition, describeGoal, describeMeasure } from '../../public/describe-conditions.ts';
import { describeEffects } from '../../public/describe-effects.ts';
import { type Names, namesOf } from '../../public/names.ts';
import type {
  Corporation,
  Ending,
  EventCard,
  Nation,
  Operation,
  Project,
  Resolution,
  Story,
  Storyline,
} from '../../public/reference.ts';
import { AREA_NAMES } from '../../public/terms.ts';
import type { Effect, Goal } from '../../public/vocabulary.ts';
import { EmblemIn } from '../parts/team.tsx';
import type { World } from './world.ts';

type Preview = (props: EditorProps<World>) => ReactNode;
type Terms = Record<string, string | undefined>;

function previewOf<Item>(show: (item: Item, names: Names) => ReactNode): Preview {
  return ({ content, value }) => show(value as Item, namesOf(content));
}

const told = (effects: readonly Effect[], names: Names): string => describeEffects(effects, names).join(' ');

/** Each of its terms that is not empty gets a paragraph. */
function Lines({ terms }: { terms: Terms }): ReactNode {
  return Object.entries(terms).map(
    ([lead, rest]) =>
      rest && (
        <span key={lead}>
          <b>{lead}</b> {rest}
        </span>
      ),
  );
}

function card(
  kind: string,
  item: Story & { effects: Effect[]; copies?: number },
  names: Names,
  terms: Terms = {},
): ReactNode {
  const { title, text, effects, copies = 1 } = item;
  return (
    <div className="cu-card column">
      <CardFace kind={kind} title={title} copies={copies} {...artOf(effects)}>
        {told(effects, names)} <Lines terms={terms} /> <i>{text}</i>
      </CardFace>
    </div>
  );
}

function sheet(title: ReactNode, text: string, children: ReactNode): ReactNode {
  return (
    <article className="cu-studio-sheet panel one-column">
      <h4 className="row">{title}</h4>
      <p>{text}</p>
      {children}
    </article>
  );
}

const operation = previewOf<Operation>((item, names) => {
  const { cost, area, percent, otherwise, condition, nations } = item;
  return card('Operation', item, names, {
    'Costs:': names.say`${cost} ${AREA_NAMES[area]}, and succeeds ${percent} times in 100.`,
    'If it fails:': told(otherwise, names),
    'Needs:': condition && `${capitalised(describeCondition(condition, names))}.`,
    'Only for': nations && `${listed(nations.map(names.the.team), 'or')}.`,
  });
});

const objective = previewOf<{ title: string; goal: Goal; team?: string; public?: boolean }>((item, names) =>
  sheet(
    item.title,
    describeGoal(item.goal, names, item.team ? { self: item.team } : {}),
    <p className="muted">
      {item.public ? <Tag tone="warn">Public</Tag> : <Tag>Secret</Tag>}{' '}
      {names.reference.scales && item.goal.type !== 'words' && 'Its numbers are fitted to each group.'}
    </p>,
  ),
);

const ending = previewOf<Ending>(({ title, text, condition }, names) =>
  sheet(
    title,
    text,
    <p className="muted">
      {condition ? `Told if ${describeCondition(condition, names)}.` : 'Told if no earlier one is.'}
    </p>,
  ),
);

const team = previewOf<Nation | Corporation>((item, names) =>
  sheet(
    <>
      <EmblemIn reference={names.reference} team={item.id} /> {item.name}
    </>,
    item.background,
    'edge' in item && (
      <Lines terms={{ [`${item.edge.title}.`]: `${item.edge.text} ${told(item.edge.effects, names)}` }} />
    ),
  ),
);

type Crisis = Story & Record<'effects' | 'eachRound' | 'stakes', Effect[]> & { threat: number; fronts: Story[] };

/** By the pattern of the item's path. */
export const PREVIEWS: Record<string, Preview> = {
  'nations.*': team,
  'corporations.*': team,
  'events.*': previewOf<EventCard>((item, names) =>
    card('Event', item, names, { 'Words alone.': item.effects.length === 0 ? 'A facilitator rules on it.' : '' }),
  ),
  'resolutions.*': previewOf<Resolution>((item, names) =>
    card('Resolution', item, names, { 'Needs:': `${THRESHOLD_NAMES[item.threshold]}.` }),
  ),
  'projects.*': previewOf<Project>((item, names) => card(`Project · ${item.field}`, item, names)),
  'initiatives.*': previewOf<Initiative>((item, names) =>
    card('Initiative', item, names, {
      'Forecast:': item.measure && `The count of ${describeMeasure(item.measure, names)} rises by ${item.rise ?? 1}.`,
      'If it is missed:': told(item.otherwise ?? [], names),
    }),
  ),
  'operations.*': operation,
  'storylines.*.steps.*': operation,
  'crises.*.operations.*': operation,
  'objectives.*': objective,
  'pool.*': objective,
  'storylines.*.endings.*': ending,
  'crises.*.endings.*': ending,
  'epilogue.futures.*': ending,
  'storylines.*': previewOf<Storyline>(({ title, text, stages }) =>
    sheet(
      title,
      text,
      <ol aria-label="Its track">
        {stages.map((stage, index) => (
          <li key={index}>{stage}</li>
        ))}
      </ol>,
    ),
  ),
  'crises.*': previewOf<Crisis>(({ title, text, threat, fronts, effects, eachRound, stakes }, names) =>
    sheet(
      title,
      text,
      <>
        <p>
          <Tag tone="danger">Threat {threat}</Tag>
        </p>
        <Bullets items={[...new Set(fronts.map((front) => `${front.title}: ${front.text}`))]} />
        <Lines
          terms={{
            'As it breaks:': told(effects, names),
            'Each round:': told(eachRound, names),
            'If it is not beaten:': told(stakes, names),
          }}
        />
      </>,
    ),
  ),
};
