import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { listed } from '../../engine/words.ts';
import { CODE_LENGTH } from '../../protocol/limits.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { api, messageOf } from '../api.ts';
import { forget } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { TextForm } from '../kit/text-form.tsx';
import type { SessionProps } from '../table/session.ts';
import { toast } from '../toasts.tsx';

/** The host is asked twice, and the second time must type the table's code. */
export function Deletion({ session: { parts, held } }: SessionProps): ReactNode {
  const [, navigate] = useLocation();
  const [warning, setWarning] = useState(false);
  const [naming, setNaming] = useState(false);
  const [series, setSeries] = useState(false);
  if (parts.you.self?.id !== parts.table.host.id) return null;
  const destroy = async (confirm: string): Promise<boolean> => {
    try {
      const { deleted, kept } = await api<Record<'deleted' | 'kept', MatchRef[]>>(`/matches/${held.id}/delete`, {
        token: held.token,
        body: { confirm, series },
      });
      navigate('/', { replace: true });
      for (const { code } of deleted) forget(code);
      const rest = kept.length > 0 ? ` The same names are still at ${listed(kept.map(({ code }) => code))}.` : '';
      toast(`Table ${held.code} has been deleted.${rest}`, 'news');
    } catch (error) {
      toast(messageOf(error));
    }
    // A code that stayed in the form would answer the question next time.
    return true;
  };
  return (
    <section className="panel stack" aria-label="Deletion">
      <h2>Delete for good</h2>
      <p className="muted">Removes the game from this server, with every name, message and memo in it.</p>
      <div>
        <Button onClick={() => setWarning(true)}>Delete this table</Button>
      </div>
      {warning && (
        <Confirm
          title="Delete this table?"
          verb="Go on"
          onConfirm={() => setNaming(true)}
          onClose={() => setWarning(false)}
        >
          Everyone is shut out at once. Its report, replay, rehearsals and automatic backups go too, so download what
          you need first.
        </Confirm>
      )}
      {naming && (
        <Sheet title="This cannot be undone" onClose={() => setNaming(false)} stacked>
          {parts.moderating?.inSeries && (
            <label className="row">
              <input type="checkbox" checked={series} onChange={({ target }) => setSeries(target.checked)} />
              Also delete its earlier games and rematches, which hold the same names
            </label>
          )}
          <TextForm
            label={`Type ${held.code} here`}
            verb="Delete for good"
            longest={2 * CODE_LENGTH}
            grave
            onSubmit={destroy}
          />
        </Sheet>
      )}
    </section>
  );
}
