import { Children, type ComponentType, type CSSProperties, type ReactNode } from 'react';
import { must, range } from '../../../../engine/lists.ts';
import { signed } from '../../../../engine/words.ts';
import { cardsNeeded, cardsOn } from '../../modules/council/public/votes.ts';
import { frontPercent, isBeaten, response } from '../../modules/crisis/public/response.ts';
import { WorldMap } from '../../modules/map/ui/world-map.tsx';
import { type Board, sharesIn, standingOf } from '../../public/board.ts';
import { measure } from '../../public/conditions.ts';
import { describeTargets } from '../../public/describe-effects.ts';
import { FRONTS, MODULE_NAMES } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { Meter } from '../parts/figure.tsx';
import { stabilityTone } from '../parts/stability.tsx';
import { Emblem, TeamBadge } from '../parts/team.tsx';
import { useNews } from './ticker.tsx';

interface Scene {
  title: string;
  Scene: ComponentType;
}

export function scenesFor({ phase, council, crisis }: Board, hasNews: boolean): Scene[] {
  const scenes: (Scene | false)[] = [
    phase === 'play' && { title: 'Pairs', Scene: Pairs },
    { title: 'Map', Scene: WorldMap },
    council.motions.length > 0 && { title: 'Council', Scene: Council },
    { title: 'Markets', Scene: Markets },
    { title: 'Nations', Scene: Nations },
    crisis !== null && { title: 'Crisis', Scene: Crisis },
    hasNews && { title: 'News', Scene: News },
  ];
  return scenes.filter((scene) => scene !== false);
}

/** A few rows share out the height. */
function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className="plain-list cu-scene-rows" style={{ '--rows': Children.count(children) } as CSSProperties}>
      {children}
    </ul>
  );
}

function News(): ReactNode {
  return (
    <Rows>
      {useNews().map(({ key, text, announced }) => (
        <li key={key} className="cu-scene-news">
          <p dir="auto">
            {announced && <b data-tone="warn">Control: </b>}
            {text}
          </p>
        </li>
      ))}
    </Rows>
  );
}

function Pairs(): ReactNode {
  const { pairs } = useFacts().board;
  return (
    <Rows>
      {pairs.map(({ nation, corporation, stage }, index) => (
        <li key={index} className="cu-scene-pair">
          <span>Table {index + 1}</span>
          <TeamBadge team={nation} />
          <TeamBadge team={corporation} />
          <b data-tone={stage === 'won' ? 'good' : 'danger'}>
            {stage === 'won' ? 'Deal' : stage === 'lost' && 'No deal'}
          </b>
        </li>
      ))}
    </Rows>
  );
}

function Council(): ReactNode {
  const { board, names } = useFacts();
  const { motions, cards } = board.council;
  return (
    <Rows>
      {motions
        .toSorted((a, b) => Number(a.passed) - Number(b.passed))
        .map((motion) => {
          const [placed, needed] = [cardsOn(motion), cardsNeeded(motion.threshold, cards)];
          return (
            <li key={motion.id} className="cu-scene-motion">
              <span>{[motion.title, describeTargets(motion.targets, names)].filter(Boolean).join(': ')}</span>
              <b data-tone={motion.passed ? 'good' : 'accent'}>
                {motion.passed ? 'Passed' : cards > 0 && `${placed} of ${needed}`}
              </b>
              {!motion.passed && <small dir="auto">{motion.text}</small>}
              <span className="cu-scene-pieces">
                {Object.entries(motion.votes).flatMap(([nation, votes]) =>
                  range(votes).map((card) => <Emblem key={`${nation}${card}`} team={nation} />),
                )}
                {cards > 0 && range(needed - placed).map((slot) => <i key={slot} />)}
              </span>
            </li>
          );
        })}
    </Rows>
  );
}

function Markets(): ReactNode {
  const { board, reference } = useFacts();
  return (
    <Rows>
      {reference.markets.map(({ id, name }) => (
        <li key={id} className="cu-scene-market">
          <span>{name}</span>
          <span className="cu-scene-pieces">
            {sharesIn(board, id).map((holder, share) =>
              holder ? <Emblem key={share} team={holder} /> : <i key={share} />,
            )}
          </span>
        </li>
      ))}
    </Rows>
  );
}

function Nations(): ReactNode {
  const facts = useFacts();
  const { board } = facts;
  return (
    <Rows>
      {board.nations.map((nation) => {
        const { stability, inUnrest } = standingOf(board, nation);
        return (
          <li key={nation} className="cu-scene-nation">
            <TeamBadge team={nation} />
            <span>
              <small>{inUnrest ? 'Unrest' : 'Stability'}</small>{' '}
              <b data-tone={stabilityTone(board, nation, stability)}>{signed(stability)}</b>
            </span>
            <span>
              <small>Cities</small> <b>{measure(facts, { type: 'cities', of: [nation] }, {})}</b>
            </span>
          </li>
        );
      })}
    </Rows>
  );
}

function Crisis(): ReactNode {
  const crisis = must(useFacts().board.crisis);
  return (
    <Rows>
      <li className="mg-spread">
        <h2>{crisis.title}</h2>
        <b data-tone={isBeaten(crisis) ? 'good' : 'danger'}>
          Response {response(crisis)} of {crisis.threat}
        </b>
      </li>
      {FRONTS.map((module) => {
        const percent = frontPercent(crisis.fronts[module]);
        const tone = percent < crisis.leastPercent ? 'danger' : 'good';
        return (
          <li key={module} className="cu-scene-front">
            <span>{MODULE_NAMES[module]}</span>
            <Meter
              label={crisis.fronts[module].title}
              value={percent}
              max={100}
              mark={crisis.leastPercent}
              tone={tone}
            />
            <b data-tone={tone}>{percent}%</b>
          </li>
        );
      })}
    </Rows>
  );
}
