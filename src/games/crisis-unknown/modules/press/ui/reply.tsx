import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { Picker } from '../../../ui/parts/pickers.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { describeCost } from '../public/stories.ts';
import { STANCES, type Stance } from '../public/types.ts';
import { CopyField } from './copy-field.tsx';

const STANCE_NAMES: Record<Stance, string> = { 'own-up': 'Own up', deny: 'Deny it' };

export function ReplyForm({ decision }: { decision: Open<'reply'> }): ReactNode {
  const { say } = useFacts();
  const { story, kind } = decision.ask;
  const { sending } = useSeat();
  const [stance, setStance] = useKeptFor<Stance | undefined>('game', `stance:${story}`, undefined);
  const [words, setWords] = useKeptFor('game', `reply:${story}`, '');
  const costs: Record<Stance, string> = {
    'own-up': `Lose ${describeCost(kind, 'owned-up', say)} more, and it is over.`,
    deny: `Lose nothing now, but ${describeCost(kind, 'disproved', say)} if any paper exposes you again.`,
  };
  return (
    <div className="mg-stack cu-press-answer">
      <Notice tone="warn">
        This has cost your team {describeCost(kind, 'exposed', say)}. Any one of you may reply, once, until the end of
        the phase after the one in which it ran. Silence costs {describeCost(kind, 'no-comment', say)} more.
      </Notice>
      <Picker
        label="Your team’s reply"
        options={STANCES}
        value={stance}
        onChange={(id) => setStance(id as Stance)}
        note={(id) => costs[id as Stance]}
      >
        {(id) => STANCE_NAMES[id as Stance]}
      </Picker>
      <CopyField label="Words to print beside it, if any" value={words} onChange={setWords} />
      <Button
        tone="primary"
        disabled={sending || !stance}
        onClick={() => stance && decision.act({ type: 'reply', stance, words: words.trim() })}
      >
        Publish the reply
      </Button>
    </div>
  );
}
