import './world.css';
import { Newspaper, Radar, Route } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Explain } from '../../../../client/kit/explain.tsx';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { Panel, Tag, type Tone } from '../../../../megagame/ui/panel.tsx';
import { PHASES } from '../../phases.ts';
import type { Board } from '../../public/board.ts';
import type { Event } from '../../public/events.ts';
import type { Headline } from '../../public/module.ts';
import { headlineOf } from '../../public/modules.ts';
import type { Reference } from '../../public/reference.ts';
import { useFacts } from '../parts/facts.tsx';
import { Steps } from '../parts/steps.tsx';
import { PHASE_WORDS } from '../phase-words.ts';

const DESK_TONES: Record<Headline['desk'], Tone | undefined> = {
  world: undefined,
  council: 'accent',
  war: 'warn',
  business: 'good',
  science: 'good',
  crisis: 'danger',
  verified: 'good',
  unverified: undefined,
  reply: undefined,
};

const PAGE_OF_HEADLINES = 8;

export function News(): ReactNode {
  const [most, setMost] = useState(PAGE_OF_HEADLINES);
  return (
    <div className="mg-page">
      <div className="mg-columns">
        <Headlines most={most} onMore={() => setMost(most * 2)} />
        <div className="mg-stack">
          <Omens />
          <Storylines />
        </div>
      </div>
    </div>
  );
}

/** What players see while a facilitator holds a result. */
export function Interval(): ReactNode {
  const { phase } = useFacts().board;
  return (
    <>
      <Prompt
        title={PHASE_WORDS[phase].held?.title ?? PHASES[phase].name}
        detail="The facilitators are about to publish the results."
      />
      <News />
    </>
  );
}

function storyOf(event: Event, reference: Reference, board: Board): Headline | undefined {
  if (event.type === 'announcement' && event.to.type === 'everyone')
    return { text: event.text, weight: 2, desk: 'world' };
  return headlineOf(event, reference, board);
}

/** The latest news, newest first. */
export function Headlines({ most, onMore }: { most: number; onMore?(): void }): ReactNode {
  const { board, events, reference } = useFacts();
  const stories = events
    .flatMap((event, id) => {
      const story = storyOf(event, reference, board);
      return story ? { ...story, id, round: event.round } : [];
    })
    .toReversed();
  return (
    <Panel title="Headlines" icon={<Newspaper size={18} />}>
      {stories.length === 0 && <p className="muted">The wires are quiet, for now.</p>}
      <ol className="plain-list mg-rows cu-headlines">
        {stories.slice(0, most).map(({ id, text, weight, desk, round }) => (
          <li key={id} data-weight={weight}>
            <span className="mg-wrap muted">
              <Tag tone={DESK_TONES[desk]}>{desk}</Tag> Round {round}
            </span>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      {onMore && stories.length > most && <Button onClick={onMore}>Older news</Button>}
    </Panel>
  );
}

function Omens(): ReactNode {
  const { omens, crisis } = useFacts().board;
  if (omens.length === 0) return null;
  return (
    <Panel title="Omens" icon={<Radar size={18} />} aside={!crisis && <Tag tone="danger">Crisis: unknown</Tag>}>
      <ol className="plain-list mg-rows cu-omens">
        {omens.map((omen) => (
          <li key={omen}>{omen}</li>
        ))}
      </ol>
    </Panel>
  );
}

function Storylines(): ReactNode {
  const { board, reference } = useFacts();
  const running = reference.storylines.filter(({ id }) => id in board.tracks);
  if (running.length === 0) return null;
  return (
    <Panel title="Storylines" icon={<Route size={18} />}>
      <div className="mg-rows">
        {running.map(({ id, title, text, stages }) => (
          <div key={id} className="cu-storyline">
            <h3>
              <Explain title={title} detail={text}>
                {title}
              </Explain>
            </h3>
            <Track stages={stages} reached={board.tracks[id] ?? 0} />
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Track({ stages, reached }: { stages: readonly string[]; reached: number }): ReactNode {
  return (
    <>
      <Steps done={reached} of={stages.length - 1} />
      <p className="muted">
        <strong>{stages[reached]}.</strong> {stages[reached + 1] && `Next: ${stages[reached + 1]}.`}
      </p>
    </>
  );
}
