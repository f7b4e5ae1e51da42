import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Explain, Sum } from '../../../../../client/kit/explain.tsx';
import { Glyph } from '../../../../../client/kit/glyph.tsx';
import { sheetIsOpen } from '../../../../../client/kit/sheet.tsx';
import { listed, percent, plural } from '../../../../../engine/words.ts';
import { Notice, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { hasEnded } from '../../../phases.ts';
import { FRONTS, type FrontId, MODULE_NAMES } from '../../../public/terms.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Meter, Stat } from '../../../ui/parts/figure.tsx';
import { HAZARD_GLYPHS, MODULE_ICONS } from '../../../ui/parts/icons.ts';
import { Ledgered } from '../../../ui/parts/ledgered.tsx';
import { useSeen } from '../../../ui/parts/seen.ts';
import {
  atReckoning,
  chanceOf,
  frontPercent,
  isBeaten,
  response,
  roundsLeft,
  threatRange,
} from '../public/response.ts';
import type { CrisisStatus } from '../public/types.ts';
import { Stake, Temptation } from './stake.tsx';
import './crisis.css';

/** Takes over the screen when the crisis breaks, until it is acknowledged. */
export function CrisisAlarm(): ReactNode {
  const { board, events } = useFacts();
  const [seen, acknowledge] = useSeen('crisis', events);
  const mustWait = sheetIsOpen.useValue();
  const { crisis } = board;
  if (!crisis || hasEnded(board) || mustWait) return null;
  if (!events.slice(seen).some(({ type }) => type === 'crisis')) return null;
  return (
    <Dialog.Root open onOpenChange={acknowledge}>
      <Dialog.Portal>
        <Dialog.Content className="cu-alarm" onOpenAutoFocus={(event) => focusInPlace(event)}>
          <CrisisBulletin crisis={crisis} title={<Dialog.Title>{crisis.title}</Dialog.Title>} />
          <Dialog.Description>
            Every part of the game now has a front to hold. The Crisis tab shows what each needs, and what your team
            stands to lose or gain.
          </Dialog.Description>
          <Button tone="primary" onClick={acknowledge}>
            Face it
          </Button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Focus on the button would scroll past the news, and let a key that was being pressed dismiss it. */
function focusInPlace(event: Event): void {
  event.preventDefault();
  (event.currentTarget as HTMLElement).focus();
}

export function CrisisBulletin({ crisis, title }: { crisis: CrisisStatus; title: ReactNode }): ReactNode {
  return (
    <div className="cu-bulletin">
      <Glyph of={HAZARD_GLYPHS[crisis.hazard]} />
      <p className="eyebrow">The crisis is known</p>
      {title}
      <p>{crisis.text}</p>
    </div>
  );
}

export function CrisisPage(): ReactNode {
  const { crisis } = useFacts().board;
  if (!crisis) return null;
  const consequences = [
    ['What has changed', crisis.effects],
    ['As each round ends', crisis.eachRound],
    ['If the world fails', crisis.stakes],
  ] as const;
  return (
    <div className="mg-page cu-crisis">
      <CrisisSummary crisis={crisis} />
      <Stake />
      <div className="mg-columns cu-even">
        {FRONTS.map((module) => (
          <CrisisFront key={module} crisis={crisis} module={module} />
        ))}
      </div>
      <Temptation />
      <div className="mg-columns cu-even">
        {consequences.map(
          ([title, effects]) =>
            effects.length > 0 && (
              <Panel key={title} title={title}>
                <Effects effects={effects} />
              </Panel>
            ),
        )}
      </div>
    </div>
  );
}

export function CrisisSummary({ crisis }: { crisis: CrisisStatus }): ReactNode {
  const { board } = useFacts();
  const neglected = FRONTS.filter((module) => frontPercent(crisis.fronts[module]) < crisis.leastPercent);
  const final = atReckoning(crisis, board);
  const beaten = isBeaten(final);
  const [least, most] = threatRange(final);
  const chance = chanceOf(final);
  const terms = FRONTS.map((module) => ({
    label: crisis.fronts[module].title,
    value: `${frontPercent(crisis.fronts[module])}%`,
  }));
  const needs = [
    ...(response(crisis) < most ? [`the response must rise by ${most - response(crisis)}`] : []),
    ...(neglected.length > 0
      ? [`${plural(neglected.length, 'neglected front')} must reach ${crisis.leastPercent}%`]
      : []),
  ];
  return (
    <div className="cu-crisis-head">
      <div>
        <h2>
          <Glyph of={HAZARD_GLYPHS[crisis.hazard]} /> {crisis.title}
        </h2>
        <p className="muted">{crisis.text}</p>
      </div>
      <div className="mg-stack">
        <div className="cu-stats">
          <Stat label="Response" tone={beaten ? 'good' : 'warn'}>
            <Explain
              title="The mean of the six fronts. Help beyond a need counts at half"
              detail={<Sum terms={terms} />}
            >
              {response(crisis)}
            </Explain>
          </Stat>
          <Stat label="Threat" tone="danger">
            <Ledgered account={{ type: 'threat' }}>{crisis.threat}</Ledgered>
          </Stat>
          <Stat label="Rounds left">{roundsLeft(board)}</Stat>
        </div>
        <Meter
          label="Response"
          value={response(crisis)}
          max={100}
          mark={final.threat}
          tone={beaten ? 'good' : 'warn'}
        />
        <Notice tone={chance === 1 ? 'good' : chance > 0 ? 'warn' : 'danger'}>
          {chance > 0 && chance < 1 && `As things stand, the world has a ${percent(chance)} chance. `}
          {chance === 1
            ? 'As things stand, the world beats it.'
            : `To ${least < most ? 'be certain of beating it' : 'beat it'}, ${needs.join(', and ')}.`}
        </Notice>
        {final.threat !== crisis.threat && (
          <p className="muted">Left alone, the threat comes to {final.threat} by the end.</p>
        )}
        {least < most && (
          <p className="muted">
            The threat is a forecast. The true figure, from {least} to {most}, is drawn as the last round ends.
          </p>
        )}
      </div>
    </div>
  );
}

function CrisisFront({ crisis, module }: { crisis: CrisisStatus; module: FrontId }): ReactNode {
  const { names, say } = useFacts();
  const front = crisis.fronts[module];
  const Icon = MODULE_ICONS[module];
  const met = frontPercent(front);
  const tone = met < crisis.leastPercent ? 'danger' : met < 100 ? 'warn' : 'good';
  const figures = (
    <Ledgered account={{ type: 'front', front: module }}>
      {front.progress}/{front.need}
    </Ledgered>
  );
  return (
    <Panel title={front.title} icon={<Icon size={18} />} aside={figures}>
      <Meter label={`${front.title}, in percent`} value={met} max={100} mark={crisis.leastPercent} tone={tone} />
      <p className="mg-wrap">
        <Tag>{say(MODULE_NAMES[module])}</Tag>
        {tone !== 'warn' && <Tag tone={tone}>{tone === 'good' ? 'Secured' : 'Neglected'}</Tag>}
        {met > 100 && <Tag tone="good">Counts for {met}%</Tag>}
      </p>
      <p className="muted">
        {front.text}{' '}
        {module === 'map' && crisis.regions.length > 0 && `Where: ${listed(crisis.regions.map(names.the.region))}.`}
      </p>
    </Panel>
  );
}
