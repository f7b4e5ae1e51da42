import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count, range } from '../../engine/lists.ts';
import { isolated, listed } from '../../engine/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { joinBeside } from '../joining.ts';
import { passesOf } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Sentence } from '../kit/sentence.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { EntryForm } from './entry-form.tsx';

/** Seats friends who will pass this device between them. */
export function OnThisDevice({ session: { parts, held } }: SessionProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const { seats, plan, hall } = parts.table;
  const passes = passesOf(held);
  const free = count(seats, ({ person, autopilot }) => !person && !autopilot) || Number(plan?.canGrow === true);
  const room = Math.min(free, LIMITS.sharers - passes.length);
  if (!parts.you.self || hall?.openSeats === false) return null;
  const add = async (form: FormData): Promise<void> => {
    const names = form.getAll('name').flatMap((name) => name.toString().trim() || []);
    if (names.length === 0) throw new Error('Give at least one name.');
    await joinBeside(held, names);
  };
  const names = passes.flatMap(({ who }) => {
    const name = seats.find(({ person }) => person && person.id === who?.id)?.name;
    return name ? isolated(name) : [];
  });
  return (
    <section className="panel stack on-this-device">
      <h2>On this device</h2>
      <p className="muted">
        {held.together ? (
          <Sentence>{`${listed(names)} will pass it between them.`}</Sentence>
        ) : (
          'Friends can pass it between them. Each sees only their own secrets.'
        )}
      </p>
      {room <= 0 && !held.together && <p className="muted">It takes a free seat, and there is none.</p>}
      {room > 0 && (
        <Button onClick={() => setAdding(true)}>
          <UserPlus size={18} /> Add players on this device
        </Button>
      )}
      {adding && (
        <Sheet title="Who else is playing here?" onClose={() => setAdding(false)}>
          <EntryForm verb="Seat them" onSubmit={add}>
            {range(room).map((index) => (
              <label key={index} className="field">
                <span>Player {names.length + index + 1}</span>
                <input name="name" maxLength={LIMITS.nameLength} autoComplete="off" />
              </label>
            ))}
            {room > 1 && <p className="muted">Leave empty any that you do not need.</p>}
          </EntryForm>
        </Sheet>
      )}
    </section>
  );
}
