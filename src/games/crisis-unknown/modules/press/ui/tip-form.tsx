import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Segmented } from '../../../../../client/kit/controls.tsx';
import { sendKept } from '../../../../../client/kit/kept.ts';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { at } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Menu, optionsOf } from '../../../../../megagame/ui/fields.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { TIPS_A_PHASE } from '../public/stories.ts';
import { CopyField } from './copy-field.tsx';
import { useByline } from './story-card.tsx';

const SIGNATURES = [
  { value: false, label: 'Anonymous' },
  { value: true, label: 'Signed' },
];

export function TipButton({ decision }: { decision: Open<'reader'> }): ReactNode {
  const { say } = useFacts();
  const [writing, setWriting] = useState(false);
  const { tipsLeft } = decision.ask;
  return (
    <div className="mg-spread">
      <p className="muted" role="status">
        {tipsLeft < TIPS_A_PHASE && 'Tip sent. '}
        {plural(tipsLeft, 'tip')} left in this phase.
      </p>
      <Button disabled={tipsLeft === 0} onClick={() => setWriting(true)}>
        <Send size={16} /> {say`Tip off a reporter`}
      </Button>
      {writing && <TipSheet decision={decision} onClose={() => setWriting(false)} />}
    </div>
  );
}

function TipSheet({ decision, onClose }: { decision: Open<'reader'>; onClose(): void }): ReactNode {
  const { board, names, say } = useFacts();
  const { sending } = useSeat();
  const byline = useByline();
  const { papers, teams } = decision.ask;
  const [paper, setPaper] = useKeptFor('game', 'tip to', at(papers, 0));
  const [about, setAbout] = useKeptFor('round', 'tip about', '');
  const [text, setText] = useKeptFor('game', 'tip', '');
  const [signed, setSigned] = useKeptFor('phase', 'tip signed', false);
  const action = { type: 'tip', paper, about: about || null, text: text.trim(), signed } as const;
  const refusal = decision.refusal(action);
  const send = async (): Promise<void> => {
    if (!(await sendKept(text, setText, () => decision.act(action)))) return;
    setAbout(undefined);
    onClose();
  };
  return (
    <Sheet title={say`Tip off a reporter`} onClose={onClose} stacked>
      <div className="mg-wrap">
        <Menu
          label="To"
          value={String(paper)}
          options={papers.map((one) => [String(one), byline(one)])}
          onChange={(value) => setPaper(Number(value))}
        />
        <Menu
          label="About"
          value={about}
          options={[['', 'No one team'], ...optionsOf(teams, names.team)]}
          onChange={setAbout}
        />
      </div>
      <CopyField label="Your tip" value={text} onChange={setText} />
      <Segmented label="Signature" value={signed} choices={SIGNATURES} onChange={setSigned} />
      <p className="muted">
        {signed ? say`The reporter will see your name and team.` : say`The reporter will not be told who sent it.`} No
        other player sees it during the game, not even your team.{board.facilitated && ' The facilitators can read it.'}
      </p>
      <Button tone="primary" disabled={sending || refusal !== undefined} onClick={send}>
        Send the tip
      </Button>
    </Sheet>
  );
}
