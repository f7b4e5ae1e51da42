import { Hand } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { TextArea } from '../../../../megagame/ui/fields.tsx';
import { Notice } from '../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../megagame/ui/send-button.tsx';
import { useFacts } from '../parts/facts.tsx';
import { useKeptFor, useOpened } from '../parts/kept.ts';
import { useDecision, useTeam } from '../parts/seat.tsx';

export function CallFacilitator(): ReactNode {
  const { board } = useFacts();
  const { requests } = useTeam();
  const desk = useDecision('desk');
  const [calling, setCalling] = useOpened('call');
  const [text, setText] = useKeptFor('game', 'call', '');
  if (!board.facilitated || !desk) return null;
  const action = { type: 'call', text: text.trim() } as const;
  const refusal = desk.refusal(action);
  const call = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (!(await desk.act(action))) return;
    setText(undefined);
    setCalling(undefined);
  };
  return (
    <>
      {requests.map(({ id, text: asked, owner }) => (
        <Notice key={id} tone={owner ? 'good' : 'warn'}>
          <strong>{owner ? `${owner} is on it` : 'Waiting for a facilitator'}:</strong> {asked}
        </Notice>
      ))}
      <Button className="cu-call" onClick={() => setCalling(true)}>
        <Hand size={16} /> Call a facilitator
      </Button>
      {calling && (
        <Sheet title="Call a facilitator" onClose={() => setCalling(undefined)}>
          <form className="stack" onSubmit={call}>
            <TextArea label="What do you need?" rows={3} value={text} onChange={setText} />
            <p className="muted">{refusal ?? 'Only your team and the facilitators read this.'}</p>
            <SendButton type="submit" tone="primary" disabled={action.text === '' || refusal !== undefined}>
              Call
            </SendButton>
          </form>
        </Sheet>
      )}
    </>
  );
}
