import type { ReactNode } from 'react';
import { must } from '../../../../engine/lists.ts';
import { listed, percent, signed } from '../../../../engine/words.ts';
import { alliesOf, cityOf, membersOf, sharesIn, standingOf, teamOf, teamsOf } from '../../public/board.ts';
import { phaseName } from '../../public/clocks.ts';
import { sharesHeld } from '../../public/conditions.ts';
import { cardsOn, THRESHOLD_NAMES } from '../../public/council.ts';
import { describeGoal } from '../../public/describe-conditions.ts';
import { describeEffects } from '../../public/describe-effects.ts';
import { callSign, describeAccount } from '../../public/ledger.ts';
import { describeSheet } from '../../public/narrate.ts';
import { figure, RULE_KEYS, RULES } from '../../public/numbers.ts';
import { AREA_NAMES, AREAS, MODULE_NAMES, MODULES, type TeamId } from '../../public/terms.ts';
import { describeGoods, describePledge } from '../../public/trade.ts';
import type { FacilitatorView, TeamView } from '../../public/views.ts';
import type { Hall } from '../parts/hall.tsx';
import { Rows } from '../parts/paper.tsx';

interface PageProps {
  hall: Hall;
  secrets: FacilitatorView;
}

/** All that it takes to carry the game on by hand. */
export function SnapshotPage(props: PageProps): ReactNode {
  const { board, reference } = props.hall;
  return (
    <>
      <h1>
        {reference.title}: {phaseName(board)}
      </h1>
      <p>A game of {board.rounds} rounds. For facilitators only: it holds every secret.</p>
      <Teams {...props} />
      <World {...props} />
      <Affairs {...props} />
    </>
  );
}

function Teams({ hall: { board, names }, secrets }: PageProps): ReactNode {
  const own = (team: TeamId): TeamView => must(secrets.teams[team]);
  const holdings = (team: TeamId): string =>
    [...describeGoods(own(team).goods, names), ...teamOf(board, team).projects.map(names.project)].join(', ');
  return (
    <>
      <Rows
        title="Nations"
        columns={[
          'Nation',
          'Stability',
          'Base Support',
          'Support now',
          'Next income',
          'Military',
          'Votes',
          'Air',
          'Warheads',
          'Holds',
        ]}
        rows={board.nations.map((team) => {
          const { stability, baseSupport, votes, air, warheads } = standingOf(board, team);
          const { support, nextSupport, military } = must(own(team).nation);
          return [
            names.team(team),
            figure(stability),
            baseSupport,
            support,
            signed(nextSupport),
            military,
            votes,
            air,
            warheads,
            holdings(team),
          ];
        })}
      />
      <Rows
        title="Sheets, contracts and pacts"
        columns={['Nation', 'This round’s sheet', ...AREAS.map((area) => AREA_NAMES[area]), 'Allies']}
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
        title="Corporations"
        columns={['Corporation', 'Holds']}
        rows={board.corporations.map((team) => [names.team(team), holdings(team)])}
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
              declared && `chose ${declared}`,
              ...bets.map((on) => `bet on ${names.the.team(on)}`),
              roundsHeld > 0 && `held ${roundsHeld}`,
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

function World({ hall: { board, reference, names }, secrets }: PageProps): ReactNode {
  const codes = reference.nations.filter(({ id }) => board.nations.includes(id));
  return (
    <>
      <Rows
        title="Cities and influence"
        columns={['City', 'Holder', 'Garrison', ...codes.map(({ code }) => code)]}
        rows={reference.cities.map(({ id, name }) => {
          const { holder, occupier, garrison, ruined } = cityOf(board, id);
          const status = [
            holder && names.team(holder),
            occupier && `occupied by ${names.the.team(occupier)}`,
            ruined && 'in ruins',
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

function Affairs({ hall: { board, reference, names }, secrets }: PageProps): ReactNode {
  const { crisis } = board;
  return (
    <>
      <Rows
        title="Before the Council"
        columns={['Resolution', 'Effect', 'Needs', 'Cards on it']}
        rows={board.council.motions.map((motion) => [
          motion.title,
          describeEffects(motion.effects, names, motion.targets).join(' '),
          THRESHOLD_NAMES[motion.threshold],
          motion.passed ? 'Passed' : cardsOn(motion),
        ])}
      />
      <Rows
        title="Projects under way"
        columns={['Pair', 'Project', 'Steps']}
        rows={board.ventures.map((venture) => [
          listed(membersOf(venture).map(names.team)),
          names.project(venture.project),
          venture.steps,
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
        rows={MODULES.flatMap((module) => {
          const front = crisis?.fronts[module];
          return front ? [[front.title, MODULE_NAMES[module], `${front.progress} of ${front.need}`, front.text]] : [];
        })}
      />
      <Rows
        title="Changes to the rules"
        columns={['Rule', 'Change', 'Until', 'Cause']}
        rows={board.modifiers.map(({ rule, team, place, amount, until, cause }) => [
          describeAccount({ type: 'rule', rule, team, place }, names),
          signed(amount),
          until === null ? 'The end' : `Round ${until}`,
          cause,
        ])}
      />
      <section>
        <h2>Standard numbers</h2>
        <p>{RULE_KEYS.map((rule) => `${RULES[rule].label}: ${figure(board.numbers[rule])}`).join(' · ')}</p>
      </section>
    </>
  );
}
