import broken from 'glyph:breaking-chain';
import handshake from 'glyph:shaking-hands';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { FinalProps } from '../../../client/kit/contract.ts';
import { Finale } from '../../../client/kit/finale.tsx';
import { count, must } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { backingOf, CARDS_EACH_NEEDS } from '../public/cards.ts';
import { CORPORATION, NATION, type PartnershipsPublic } from '../public/types.ts';
import { BackingChip, CardArt, describeCard } from './cards.tsx';

export function Final({ view, name, chart }: FinalProps<PartnershipsPublic>): ReactNode {
  const { won, requirements, negotiation } = must(view.public.result);
  const summary = (
    <div className="stack">
      <div className="pt-felt">
        <ul className="plain-list pt-negotiation" aria-label="The negotiation">
          {negotiation.map((face) => (
            <li key={face} aria-label={describeCard(face)}>
              <CardArt face={face} up />
            </li>
          ))}
        </ul>
      </div>
      {[CORPORATION, NATION].map((side) => {
        const found = count(negotiation, (face) => backingOf(face) === requirements[side]);
        const met = found >= CARDS_EACH_NEEDS;
        return (
          <p key={side} className="panel pt-verdict spread wrap">
            <span className="inline-row">
              <bdi translate="no">{name(side)}</bdi> needed <BackingChip backing={requirements[side]} />
            </span>
            <strong className={classes('inline-row', met && 'is-met')}>
              {met ? <Check size={18} /> : <X size={18} />} {found} of {CARDS_EACH_NEEDS}
            </strong>
          </p>
        );
      })}
    </div>
  );
  return (
    <Finale
      className="pt-final"
      emblem={won ? handshake : broken}
      title={won ? 'The deal is struck' : 'The deal falls through'}
      reason={`Both partners ${won ? 'win' : 'lose'} after ${plural(view.public.turn, 'turn')}. A deal takes two cards for each of them.`}
      summary={summary}
      chart={chart}
    />
  );
}
