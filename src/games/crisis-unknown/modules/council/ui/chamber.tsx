import { Ban, HeartHandshake, type LucideIcon, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { range } from '../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../engine/words.ts';
import { Bullets, Notice, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { describeTargets } from '../../../public/describe-effects.ts';
import { narrate } from '../../../public/modules.ts';
import { CRISIS } from '../../../public/terms.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import type { Motion, ResolutionKind } from '../public/types.ts';
import { cardsNeeded, cardsOn, handOf, THRESHOLD_NAMES } from '../public/votes.ts';
import { VoteCards } from './vote-card.tsx';
import './council.css';

const KIND_ICONS: Record<ResolutionKind, LucideIcon> = {
  security: Shield,
  humanitarian: HeartHandshake,
  sanctions: Ban,
};

export function KindLabel({ kind }: { kind: ResolutionKind }): ReactNode {
  const Icon = KIND_ICONS[kind];
  return (
    <span className="eyebrow">
      <Icon size={14} /> {kind}
    </span>
  );
}

/** The motions before the Council, from the public view alone. `controls` go at the foot of each that is open. */
export function Motions({ controls }: { controls?: ((motion: Motion) => ReactNode) | undefined }): ReactNode {
  const { say } = useFacts();
  const { motions } = useFacts().board.council;
  if (motions.length === 0) return <Notice>{say`No resolution is before the Council yet.`}</Notice>;
  return (
    <div className="cu-papers">
      {motions.map((motion) => (
        <MotionPaper key={motion.id} motion={motion}>
          {!motion.passed && controls?.(motion)}
        </MotionPaper>
      ))}
    </div>
  );
}

function MotionPaper({ motion, children }: { motion: Motion; children: ReactNode }): ReactNode {
  const { names } = useFacts();
  const { id, title, text, kind, effects, targets, proposer, passed } = motion;
  const heading = [title, describeTargets(targets, names)].filter(Boolean).join(': ');
  return (
    <article className={classes('cu-paper cu-motion', passed && 'is-passed')} data-kind={kind} aria-label={heading}>
      <div className="mg-spread">
        <KindLabel kind={kind} />
        {id === CRISIS && <Tag tone="danger">The crisis</Tag>}
        {proposer && (
          <span className="muted">
            From <TeamBadge team={proposer} short />
          </span>
        )}
      </div>
      <h3>{heading}</h3>
      <p className="muted">{text}</p>
      <Effects effects={effects} scope={{ ...targets, ...(proposer && { self: proposer }) }} />
      {id === CRISIS && (
        <Notice tone="danger">Every card on it helps against the crisis, even if it does not pass.</Notice>
      )}
      <footer>
        <Tally motion={motion} />
        {children}
      </footer>
    </article>
  );
}

function Tally({ motion }: { motion: Motion }): ReactNode {
  const { board, names } = useFacts();
  const { cards } = board.council;
  const threshold = THRESHOLD_NAMES[motion.threshold];
  if (cards === 0) return <Notice>It will need {threshold} dealt as Play starts.</Notice>;
  const [placed, needed] = [cardsOn(motion), cardsNeeded(motion.threshold, cards)];
  const backers = Object.entries(motion.votes).filter(([, votes]) => votes > 0);
  const backing = listed(backers.map(([nation, votes]) => `${votes} from ${names.the.team(nation)}`)) || 'none';
  const rule = (
    <p>
      It needs {threshold}, and {cards} were dealt this round. It passes{' '}
      {board.daily ? 'as Play ends, if' : 'the moment that'} it has {needed}, and the cards on it are spent. There is no
      veto.
    </p>
  );
  return (
    <>
      <div className="mg-spread">
        <Explain className="cu-count" title="The threshold" detail={rule}>
          {placed} of {needed}
        </Explain>
        {motion.passed ? (
          <strong className="cu-stamp">Passed</strong>
        ) : (
          <span className="muted">
            {placed < needed ? `${plural(needed - placed, 'more card')} to pass` : 'Enough, if they stay'}
          </span>
        )}
      </div>
      <div className="cu-votes wrap" role="img" aria-label={`Cards in favour: ${backing}`}>
        {backers.map(([nation, votes]) => (
          <VoteCards key={nation} nation={nation} cards={votes} />
        ))}
        {range(Math.max(0, needed - placed)).map((slot) => (
          <span key={slot} className="cu-vote is-empty" />
        ))}
      </div>
    </>
  );
}

/** Who still has cards to place, and so who is worth talking to. */
export function Delegations(): ReactNode {
  const { board } = useFacts();
  if (board.council.cards === 0) return null;
  return (
    <Panel title="Cards in hand">
      <ul className="plain-list cu-ruled">
        {board.nations.map((nation) => {
          const { ordinary, security } = handOf(board, nation);
          return (
            <li key={nation} className="mg-spread">
              <TeamBadge team={nation} />
              <span className="cu-held">
                {security > 0 && <small className="muted">{security} for security +</small>} <b>{ordinary}</b>
              </span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

/** Over days, how the last round's motions fared. */
export function LastCount(): ReactNode {
  const { board, events, reference } = useFacts();
  const verdicts = board.daily ? events.filter(({ type }) => type === 'passed' || type === 'fell') : [];
  const round = verdicts.at(-1)?.round;
  if (round === undefined) return null;
  const lines = verdicts.flatMap((event) => (event.round === round && narrate(event, { reference })) || []);
  return (
    <Panel title={`The count of round ${round}`}>
      <Bullets items={lines} />
    </Panel>
  );
}

export function PassedResolutions(): ReactNode {
  const { passed } = useFacts().board.council;
  if (passed.length === 0) return null;
  return (
    <Panel title="On the record">
      <ul className="plain-list cu-ruled">
        {passed.toReversed().map(({ round, title, backers }, index) => (
          <li key={index}>
            {title}
            <span className="muted cu-votes row wrap">
              Round {round}
              {backers.map((nation) => (
                <TeamBadge key={nation} team={nation} short />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
