import type { ReactNode } from 'react';
import { must } from '../../../../engine/lists.ts';
import { capitalised, listed, percent, plural, signed } from '../../../../engine/words.ts';
import { cardsNeeded, cardsOn, THRESHOLD_NAMES } from '../../modules/council/public/votes.ts';
import { MOST_PERCENT, MOST_THREAT } from '../../modules/crisis/public/response.ts';
import { stepsNeeded } from '../../modules/partnerships/public/projects.ts';
import { describeSheet } from '../../modules/planning/public/sheet.ts';
import { describeGoods, describePledge } from '../../modules/trade/public/terms.ts';
import { alliesOf, cityOf, membersOf, sharesIn, standingOf, teamOf, teamsOf } from '../../public/board.ts';
import { describeCause } from '../../public/causes.ts';
import { phaseName } from '../../public/clocks.ts';
import { sharesHeld } from '../../public/conditions.ts';
import { describeGoal, markText } from '../../public/describe-conditions.ts';
import { describeEffects } from '../../public/describe-effects.ts';
import { callSign, describeAccount } from '../../public/ledger.ts';
import { get } from '../../public/lookup.ts';
import { figure, RULE_KEYS, RULES } from '../../public/numbers.ts';
import { AREA_NAMES, AREAS, FEATS, type Feat, FRONTS, MODULE_NAMES, type TeamId } from '../../public/terms.ts';
import type { FacilitatorView, TeamView } from '../../public/views.ts';
import type { PublicFacts } from '../parts/facts.tsx';
import { Rows } from '../parts/paper.tsx';

const FEAT_NAMES: Record<Feat, string> = {
  battles: 'Battles won',
  takeovers: 'Takeovers',
  deals: 'Deals',
  strikes: 'Strikes',
  aid: 'Crisis help',
};

interface PageProps {
  facts: PublicFacts;
  secrets: FacilitatorView;
}

/** All that it takes to carry the game on by hand. */
export function SnapshotPage(props: PageProps): ReactNode {
  const { board, reference } = props.facts;
  return (
    <main className="cu-snapshot">
      <h1>
        {reference.title}: {phaseName(board)}
      </h1>
      <p>A game of {board.rounds} rounds. For facilitators only: it holds every secret.</p>
      <Teams {...props} />
      <MapAndMarkets {...props} />
      <CouncilAndCrisis {...props} />
    </main>
  );
}

function Teams({ facts: { board, names }, secrets }: PageProps): ReactNode {
  const own = (team: TeamId): TeamView => must(secrets.teams[team]);
  return (
    <>
      <Rows
        title={names.say`Nations`}
        columns={[
          names.say`Nation`,
          names.say`Stability`,
          names.say`Base Support`,
          names.say`Support now`,
          'Extra next round',
          names.say`Military`,
          'For operations',
          'Votes',
          names.say`Air power`,
          names.say`Warheads`,
        ]}
        rows={board.nations.map((team) => {
          const { stability, baseSupport, votes, air, warheads } = standingOf(board, team);
          const { support, nextSupport, military, operations } = must(own(team).nation);
          return [
            names.team(team),
            figure(stability),
            baseSupport,
            support,
            signed(nextSupport),
            military,
            AREAS.flatMap((area) =>
              operations[area] > 0 ? `${operations[area]} ${names.say(AREA_NAMES[area])}` : [],
            ).join(', '),
            votes,
            air,
            warheads,
          ];
        })}
      />
      <Rows
        title="Sheets, contracts and pacts"
        columns={[
          names.say`Nation`,
          'This round’s sheet',
          ...AREAS.map((area) => names.say(AREA_NAMES[area])),
          'Allies',
        ]}
        rows={board.nations.map((team) => {
          const { sheet } = must(own(team).nation);
          const contracts = AREAS.map((area) => standingOf(board, team).contracts[area]).map(
            (holder) => holder && names.team(holder),
          );
          return [
            names.team(team),
            sheet && describeSheet(sheet, names),
            ...contracts,
            listed(alliesOf(board, team).map(names.team)),
          ];
        })}
      />
      <Rows
        title="Holdings and deeds"
        columns={['Team', 'Holds', 'Projects completed', ...FEATS.map((feat) => FEAT_NAMES[feat])]}
        rows={teamsOf(board).map((team) => {
          const { projects, feats } = teamOf(board, team);
          const goods = describeGoods(own(team).goods, names);
          return [
            names.team(team),
            goods.join(', '),
            projects.map(names.project).join(', '),
            ...FEATS.map((feat) => feats[feat] || null),
          ];
        })}
      />
      <Rows
        title="Objectives"
        columns={['Team', 'Objective', 'Goal', 'So far']}
        rows={teamsOf(board).flatMap((team) =>
          own(team).objectives.map(({ title, goal, completion, declared, bets, roundsHeld, public: open }) => [
            names.team(team),
            `${title}${open ? ' (public)' : ''}`,
            describeGoal(goal, names, { self: team }),
            [
              percent(completion),
              goal.type === 'choice' && declared && `chose “${get(goal.options, declared).title}”`,
              ...bets.map((on) => `bet on ${names.the.team(on)}`),
              roundsHeld > 0 && `held ${plural(roundsHeld, 'round')}`,
            ]
              .filter(Boolean)
              .join(', '),
          ]),
        )}
      />
      <Rows
        title="Promises to be judged"
        columns={['By', 'To', 'Promise']}
        rows={teamsOf(board).flatMap((team) =>
          own(team)
            .promises.filter(({ by }) => by === team)
            .map(({ to, pledge }) => [names.team(team), names.team(to), describePledge(pledge, names)]),
        )}
      />
    </>
  );
}

function MapAndMarkets({ facts: { board, reference, names }, secrets }: PageProps): ReactNode {
  const codes = reference.nations.filter(({ id }) => board.nations.includes(id));
  return (
    <>
      <Rows
        title={names.say`Cities and influence`}
        columns={['City', 'Aligned with', 'Garrison', ...codes.map(({ code }) => code)]}
        rows={reference.cities.map(({ id, name }) => {
          const { holder, occupier, garrison, ruined } = cityOf(board, id);
          const status = [
            holder && names.team(holder),
            occupier && `occupied by ${names.the.team(occupier)}`,
            ruined && 'in ruins',
            ...board.marks.filter(({ city }) => city === id).map(({ mark }) => markText(mark, names)),
          ];
          return [
            name,
            status.filter(Boolean).join(', '),
            garrison,
            ...codes.map((nation) => secrets.teams[nation.id]?.nation?.influence[id]),
          ];
        })}
      />
      <Rows
        title="Forces"
        columns={['Owner', 'Units, with their power', 'Bases']}
        rows={[...new Set(board.map.units.map(({ owner }) => owner))].map((owner) => [
          names.team(owner),
          board.map.units
            .filter((unit) => unit.owner === owner)
            .map(({ id, region, seen }) => {
              const power = secrets.teams[owner]?.nation?.power[id] ?? seen ?? 0;
              return `${callSign(id)}: ${region ? `${names.region(region)} (${power})` : 'lost'}`;
            })
            .join('; '),
          board.map.bases.flatMap(({ nation, region }) => (nation === owner ? names.region(region) : [])).join(', '),
        ])}
      />
      <Rows
        title="Markets"
        columns={['Market', 'Base cost', 'Shares', ...board.corporations.map(names.team)]}
        rows={reference.markets.map(({ id, name, baseCost }) => [
          name,
          baseCost,
          sharesIn(board, id).length,
          ...board.corporations.map((team) => sharesHeld(board, team, id) || null),
        ])}
      />
    </>
  );
}

function CouncilAndCrisis({ facts: { board, reference, names }, secrets }: PageProps): ReactNode {
  const { crisis } = board;
  const marks = board.marks.filter(({ city }) => city === null).map(({ mark }) => markText(mark, names));
  return (
    <>
      <Rows
        title={names.say`Before the Council`}
        columns={['Resolution', 'Effect', 'Needs', 'Cards on it']}
        rows={board.council.motions.map((motion) => [
          motion.title,
          describeEffects(motion.effects, names, { ...motion.targets, self: motion.proposer ?? undefined }).join(' '),
          board.council.cards > 0
            ? cardsNeeded(motion.threshold, board.council.cards)
            : THRESHOLD_NAMES[motion.threshold],
          motion.passed ? 'Passed' : cardsOn(motion),
        ])}
      />
      <Rows
        title="Resolutions passed"
        columns={['Resolution', 'Kind', 'Round', 'Backed by']}
        rows={board.council.passed.map(({ title, kind, round, backers }) => [
          title,
          capitalised(kind),
          round,
          backers.map(names.team).join(', '),
        ])}
      />
      <Rows
        title="Projects under way"
        columns={['Pair', 'Project', 'Steps']}
        rows={board.ventures.map((venture) => [
          listed(membersOf(venture).map(names.team)),
          names.project(venture.project),
          `${venture.steps} of ${stepsNeeded(board, venture)}`,
        ])}
      />
      <Rows
        title="Storylines"
        columns={['Storyline', 'Stage']}
        rows={reference.storylines
          .filter(({ id }) => id in board.tracks)
          .map(({ id, title, stages }) => [title, stages[board.tracks[id] ?? 0]])}
      />
      <Rows
        title={`The crisis: ${secrets.crisis.title}${crisis ? `, at threat ${crisis.threat}` : ''}`}
        columns={['Front', 'Module', 'Progress', 'What counts']}
        empty={`It breaks in round ${secrets.crisis.breaksIn}. ${secrets.crisis.text}`}
        rows={FRONTS.flatMap((module) => {
          const front = crisis?.fronts[module];
          return front
            ? [[front.title, names.say(MODULE_NAMES[module]), `${front.progress} of ${front.need}`, front.text]]
            : [];
        })}
      />
      {crisis && (
        <ul>
          <li>
            It is beaten if the mean of the fronts’ percentages reaches the threat, and none is below{' '}
            {crisis.leastPercent}%. Help beyond a need counts at half, up to {MOST_PERCENT}%.
            {crisis.doubt > 0 &&
              ` At the end the threat moves by lot, up to ${crisis.doubt} either way, and never past ${MOST_THREAT}.`}
          </li>
          <li>On the map: {crisis.regions.map(names.region).join(', ') || 'nowhere'}.</li>
          <li>As each round ends: {describeEffects(crisis.eachRound, names).join(' ') || 'nothing.'}</li>
          <li>If the world fails: {describeEffects(crisis.stakes, names).join(' ') || 'nothing.'}</li>
        </ul>
      )}
      {board.map.armed.map(({ nation, region, round }) => (
        <p key={`${nation} ${region}`}>
          {names.team(nation)} {names.say`has a warhead aimed at`} {names.the.region(region)}, to fire in round{' '}
          {round + 1}.
        </p>
      ))}
      {board.map.fallout > 0 && <p>Fallout yet to be cleared: {board.map.fallout} of the threat.</p>}
      {marks.length > 0 && <p>On the record: {marks.join('; ')}.</p>}
      <Rows
        title="Changes to the rules"
        columns={['Rule', 'Change', 'Until', 'Cause']}
        rows={board.modifiers.map(({ rule, team, place, amount, until, cause }) => [
          describeAccount({ type: 'rule', rule, team, place }, names),
          signed(amount),
          until === null ? 'The end' : `Round ${until}`,
          describeCause(cause, names),
        ])}
      />
      <section>
        <h2>Standard numbers</h2>
        <ul className="cu-figures">
          {RULE_KEYS.filter((rule) => board.numbers[rule] !== 0).map((rule) => (
            <li key={rule}>
              {names.say(RULES[rule].label)}: <b>{figure(board.numbers[rule])}</b>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
