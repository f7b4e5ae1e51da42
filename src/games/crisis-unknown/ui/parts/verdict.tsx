import type { ReactNode } from 'react';
import { capitalised } from '../../../../engine/words.ts';
import { Tag, type Tone } from '../../../../megagame/ui/panel.tsx';
import type { EventOf } from '../../public/events.ts';
import { describeRolls, fateOf, reasonOf } from '../../public/gambles.ts';
import { Effects } from './effects.tsx';

const TONES: Record<ReturnType<typeof fateOf>, Tone> = {
  succeeded: 'good',
  'partly succeeded': 'warn',
  failed: 'danger',
};

/** How a request turned out, in a word. */
export function Verdict({ ruling }: { ruling: EventOf<'answered'> }): ReactNode {
  const { request, granted, effects, gamble } = ruling;
  if (!granted) return <Tag tone="danger">Refused</Tag>;
  if (gamble) return <Tag tone={TONES[fateOf(gamble)]}>{capitalised(fateOf(gamble))}</Tag>;
  // An older save has no record of the roll.
  const rolled = request.kind !== 'resolution' && effects.some(({ type }) => type === 'chance');
  return rolled ? <Tag>Left to chance</Tag> : <Tag tone="good">Granted</Tag>;
}

/** The facilitator's reason, any roll, and what came of it. */
export function RulingResult({ ruling }: { ruling: EventOf<'answered'> }): ReactNode {
  const { request, effects, gamble } = ruling;
  return (
    <>
      <p className="muted">{reasonOf(ruling)}</p>
      {gamble && (
        <p>
          A gamble. {describeRolls(gamble)}
          {fateOf(gamble) === 'failed' && gamble.effects.length === 0 && ' Nothing came of it.'}
        </p>
      )}
      <Effects effects={gamble?.effects ?? effects} scope={{ self: request.team }} />
    </>
  );
}
