import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useDecision, useDecisions, useSeat } from '../../../ui/parts/seat.tsx';
import { inPrint, TEAMS_TO_REMOVE } from '../public/stories.ts';
import type { Article, Expose } from '../public/types.ts';
import { ReplyForm } from './reply.tsx';
import { StoryCard } from './story-card.tsx';
import { TipButton } from './tip-form.tsx';

const PAGE_OF_STORIES = 10;

export function PressPage(): ReactNode {
  return (
    <div className="mg-page cu-press-page">
      <FrontPage />
    </div>
  );
}

/** Every story in print, newest first, after any that waits for this viewer's reply. */
export function FrontPage(): ReactNode {
  const { board } = useFacts();
  const [reader, replies] = [useDecision('reader'), useDecisions('reply')];
  const [most, setMost] = useState(PAGE_OF_STORIES);
  const replyTo = ({ id }: { id: number }): Open<'reply'> | undefined => replies.find(({ ask }) => ask.story === id);
  const stories = inPrint(board)
    .reverse()
    .sort((one, other) => Number(replyTo(other) !== undefined) - Number(replyTo(one) !== undefined));
  return (
    <div className="mg-stack">
      {reader && reader.ask.papers.length > 0 && <TipButton decision={reader} />}
      {stories.length === 0 && <p className="muted">Nothing is in print yet.</p>}
      {stories.slice(0, most).map((story) => {
        const reply = replyTo(story);
        return (
          <StoryCard key={story.id} story={story}>
            {reply && <ReplyForm decision={reply} />}
            {reader?.ask.reportable.includes(story.id) && <Report story={story} decision={reader} />}
          </StoryCard>
        );
      })}
      {stories.length > most && <Button onClick={() => setMost(most * 2)}>Older stories</Button>}
    </div>
  );
}

function Report({ story, decision }: { story: Article | Expose; decision: Open<'reader'> }): ReactNode {
  const { facilitated } = useFacts().board;
  const { team, seat } = useSeat().view;
  const [asking, setAsking] = useState(false);
  const isOwn = story.kind === 'expose' ? story.secret.team === team?.id : story.paper === seat?.newsdesk?.paper;
  const verb = `${isOwn ? 'Withdraw' : 'Report'} ${story.kind === 'expose' ? 'these words' : 'this story'}`;
  const judge = facilitated
    ? 'The facilitators will decide whether to pull it.'
    : `It goes at once if you are the host, and otherwise when players from ${TEAMS_TO_REMOVE} teams have reported it.`;
  return (
    <>
      <Button tone="quiet" className="cu-press-report" onClick={() => setAsking(true)}>
        <Flag size={14} /> {verb}
      </Button>
      {asking && (
        <Confirm
          title={`${verb}?`}
          verb={isOwn ? 'Withdraw' : 'Report'}
          onConfirm={() => decision.act({ type: 'report-story', story: story.id })}
          onClose={() => setAsking(false)}
        >
          {isOwn
            ? 'What was typed leaves every screen, for good.'
            : `This is for words that are offensive, and not for lies, which are part of the game. ${judge}`}
        </Confirm>
      )}
    </>
  );
}
