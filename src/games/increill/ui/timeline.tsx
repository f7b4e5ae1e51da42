import { type ReactNode, useState } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import { range } from '../../../engine/lists.ts';
import { ROUNDS } from '../public/tables.ts';
import type { Conditions, Content } from '../public/types.ts';
import { calendar, type Milestone } from './calendar.ts';

export function Timeline({ conditions, content }: { conditions: Conditions; content: Content }): ReactNode {
  const [open, setOpen] = useState(false);
  const milestones = calendar(conditions.drift, content);
  const next = milestones.find(({ round }) => round > conditions.round);
  const coming = next ? `. Round ${next.round}: ${next.title}` : '';
  return (
    <>
      <button
        type="button"
        className="inc-timeline"
        aria-label={`Round ${conditions.round} of ${ROUNDS}${coming}. Show what is coming`}
        onClick={() => setOpen(true)}
      >
        {range(ROUNDS).map((index) => {
          const round = index + 1;
          const due = milestones.filter((milestone) => milestone.round === round);
          return (
            <span
              key={round}
              className={classes(
                round < conditions.round && 'is-past',
                round === conditions.round && 'is-now',
                round === next?.round && 'is-next',
              )}
              title={due.map(({ title }) => title).join('. ')}
            >
              <b>{round}</b>
              <span>
                {due.map(({ title, picture }) => (
                  <Glyph key={title} of={picture} />
                ))}
              </span>
            </span>
          );
        })}
      </button>
      {open && (
        <Sheet title={`Round ${conditions.round} of ${ROUNDS}`} onClose={() => setOpen(false)}>
          <Milestones milestones={milestones.filter(({ round }) => round >= conditions.round)} />
        </Sheet>
      )}
    </>
  );
}

export function Milestones({ milestones }: { milestones: readonly Milestone[] }): ReactNode {
  return (
    <ol className="plain-list inc-entries">
      {milestones.map(({ round, picture, title, rule, geology }) => (
        <li key={`${round} ${title}`}>
          <Glyph of={picture} />
          <div>
            <strong>
              Round {round}: {title}
            </strong>
            <p>{rule}</p>
            {geology && <p className="inc-geology">{geology}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}
