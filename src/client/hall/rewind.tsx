import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import { Button } from '../kit/button.tsx';
import { useKept } from '../kit/kept.ts';
import { Sheet } from '../kit/sheet.tsx';
import { TextForm } from '../kit/text-form.tsx';
import type { SessionProps } from '../table/session.ts';

export function Rewind({ session: { parts, connection } }: SessionProps): ReactNode {
  const [picked, setChosen] = useKept<number | undefined>('rewind', undefined);
  const checkpoints = parts.oversight?.checkpoints.toReversed() ?? [];
  const chosen = checkpoints.find(({ id }) => id === picked);
  const rewind = async (checkpoint: number, reason: string): Promise<boolean> => {
    const done = await connection.command({ type: 'rewind', checkpoint, reason });
    if (done) setChosen(undefined);
    return done;
  };
  return (
    <section className="panel stack rewind">
      <h2>Rewind to the start of a phase</h2>
      <p className="muted">To mend one number and keep what has been played since, correct it in the ledger instead.</p>
      <ol className="plain-list">
        {checkpoints.map((checkpoint) => (
          <li key={checkpoint.id}>
            <Button onClick={() => setChosen(checkpoint.id)}>
              <History size={18} /> {checkpoint.name}
            </Button>
          </li>
        ))}
      </ol>
      {chosen && (
        <Sheet title={`Rewind to ${chosen.name}?`} onClose={() => setChosen(undefined)} stacked>
          <p>
            Everything played since is undone, and that cannot be taken back. Later deals and dice will fall afresh. The
            clock waits until you resume it.
          </p>
          <TextForm
            label="Reason, which everyone is told"
            verb="Rewind"
            longest={LIMITS.chatLength}
            grave
            onSubmit={(reason) => rewind(chosen.id, reason)}
          />
        </Sheet>
      )}
    </section>
  );
}
