import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { listed } from '../../../../../engine/words.ts';
import { RulingForm, submissionOf } from '../../../../../megagame/ui/fields.tsx';
import { Bullets, Notice, Panel } from '../../../../../megagame/ui/panel.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { SceneRows } from '../../../ui/parts/scene-rows.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { paperName } from '../public/papers.ts';
import { describeSecret, inPrint } from '../public/stories.ts';
import type { Article, Expose, NewsdeskView } from '../public/types.ts';
import { Aims } from './brief.tsx';
import { Tips } from './newsroom.tsx';
import { StoryCard, useByline } from './story-card.tsx';

const STORIES_ON_THE_WALL = 6;

export const pressConsole: ModuleConsole = {
  desk: {
    title: 'Press',
    when: ({ view }) => view.public.press !== undefined,
    waiting: ({ view }) => view.facilitator?.press?.reports.length ?? 0,
    Panel: PressDesk,
  },
  scene: { title: 'Press', Scene, order: 2, when: (board) => inPrint(board).length > 0 },
};

function Scene(): ReactNode {
  const stories = inPrint(useFacts().board).slice(-STORIES_ON_THE_WALL).reverse();
  return (
    <SceneRows>
      {stories.map((story) => (
        <li key={story.id} className="cu-scene-press">
          <StoryCard story={story} />
        </li>
      ))}
    </SceneRows>
  );
}

/** Every story, those that players have reported first, and what each reporter knows. */
function PressDesk(): ReactNode {
  const { board } = useFacts();
  const { view, name } = useSeat();
  const { desks = [], reports = [] } = view.facilitator?.press ?? {};
  const reportedBy = ({ id }: { id: number }): number[] => reports.find(({ story }) => story === id)?.seats ?? [];
  const stories = inPrint(board)
    .reverse()
    .sort((one, other) => reportedBy(other).length - reportedBy(one).length);
  return (
    <div className="mg-columns">
      <Panel title="In print">
        {stories.length === 0 && <p className="muted">Nothing yet.</p>}
        {stories.map((story) => (
          <StoryCard key={story.id} story={story}>
            {reportedBy(story).length > 0 && (
              <Notice tone="danger">Reported by {listed(reportedBy(story).map(name))}.</Notice>
            )}
            <div className="mg-wrap">
              <Pull story={story} />
              {story.kind === 'expose' && story.words !== '' && <Pull story={story} replyOnly />}
            </div>
          </StoryCard>
        ))}
      </Panel>
      <div className="mg-stack">
        {desks.map((desk) => (
          <Newsdesk key={desk.paper} desk={desk} />
        ))}
      </div>
    </div>
  );
}

function Pull({ story, replyOnly }: { story: Article | Expose; replyOnly?: true }): ReactNode {
  const decision = useDecision('console');
  const [asking, setAsking] = useState(false);
  const verb = replyOnly ? 'Pull the reply’s words' : 'Pull this story';
  if (!decision) return null;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{verb}</Button>
      {asking && (
        <Sheet title={verb} onClose={() => setAsking(false)}>
          <RulingForm
            name={`pull:${story.id}`}
            verb="Pull it"
            submission={(reason) =>
              submissionOf(decision, { type: 'pull', story: story.id, ...(replyOnly && { replyOnly }), reason })
            }
            onDone={() => setAsking(false)}
          >
            <StoryCard story={story} />
            <p className="muted">
              It leaves every screen, the debrief and the replay. Everyone is told your reason, so do not quote it.
              {story.kind === 'expose' && ' What the exposé has cost stays paid, unless you correct it in the Ledger.'}
            </p>
          </RulingForm>
        </Sheet>
      )}
    </>
  );
}

function Newsdesk({ desk: { paper, aims, leaks, tips } }: { desk: NewsdeskView }): ReactNode {
  const { names } = useFacts();
  const held = leaks.filter(({ printed }) => !printed).map(({ secret }) => describeSecret(secret, names));
  return (
    <details className="cu-press-desk">
      <summary>{useByline()(paper)}</summary>
      <div className="mg-stack">
        <Aims title={`Objectives of ${paperName(paper)}`} aims={aims} />
        <Panel title={`Unprinted leaks of ${paperName(paper)}`}>
          <Bullets items={held.length > 0 ? held : ['None.']} />
        </Panel>
        <Tips title={`Tips to ${paperName(paper)}`} tips={tips} />
      </div>
    </details>
  );
}
