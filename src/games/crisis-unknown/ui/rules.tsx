import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../client/kit/rules.tsx';
import { signed } from '../../../engine/words.ts';
import { BACKING_NAMES, BACKINGS } from '../../partnerships/public/cards.ts';
import { backingText } from '../modules/cards/ui/backing.tsx';
import { MOST_CITY_BIDS } from '../modules/planning/public/types.ts';
import type { Reference } from '../public/reference.ts';
import { FEWEST_ROUNDS, MOST_ROUNDS } from '../public/terms.ts';
import type { Role } from '../roles.ts';
import { CORPORATION_ROLES, NATION_ROLES, ROLES } from '../roles.ts';
import { ModuleRules } from './module-rules.tsx';

export function Rules({ reference }: { reference: Reference }): ReactNode {
  const { numbers, clocks, rounds } = reference;
  const minutes = (seconds: number): string =>
    seconds > 0 ? `${Number((seconds / 60).toFixed(1))} minutes` : 'as long as it needs';
  return (
    <>
      <RulesSection title="The idea">
        <p>
          Up to eight nations and eight corporations each pursue their own objectives, and need each other to reach
          them. Nations run on <strong>Support</strong> and corporations on <strong>Capital</strong>, and each starts
          with some of what the other wants. Part of the way through, a crisis breaks that no team can meet alone.
        </p>
        <p>
          Nobody wins. At the end each team learns what share of its objectives it met, and an epilogue tells what
          became of the world.
        </p>
        <p className="muted">
          The rulebook describes the systems and leaves out the numbers, map, combat, cards, objectives and crisis.
          Brink supplies them, marked <HouseMark />. The numbers here are those at the start: in a game, World ›
          Reference shows the ones in force.
        </p>
      </RulesSection>
      <RulesSection title="A round">
        <ol>
          <li>
            <strong>Income.</strong> Nations receive Support, and corporations Capital and cards.
          </li>
          <li>
            <strong>Planning.</strong> Teams stay at their tables and each nation fills in its sheet. Only Intelligence
            Officers and Lobbyists may walk about.
          </li>
          <li>
            <strong>The sheets resolve</strong>, all at once: stability, cities and contracts change.
          </li>
          <li>
            <strong>Play.</strong> Everyone goes to their role’s module and decides there alone.
          </li>
        </ol>
        <p>
          A game has {FEWEST_ROUNDS} to {MOST_ROUNDS} rounds; this one starts with {rounds}. Planning takes{' '}
          {minutes(clocks.planning)} and Play {minutes(clocks.play)}, or less when everyone has pressed Ready. Whatever
          is undecided when a clock runs out gets a safe default, and autopilot plays any empty role. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="Roles">
        <Roles title="A nation" roles={NATION_ROLES} />
        <Roles title="A corporation" roles={CORPORATION_ROLES} />
      </RulesSection>
      <RulesSection title="A nation’s sheet">
        <p>
          Support is shared between four areas, and any of them can set some aside for special operations. What is not
          spent by the end of the round is lost, Support cards included.
        </p>
        <ul>
          <li>
            <strong>Military</strong> pays for the Commander’s orders.
          </li>
          <li>
            <strong>Diplomacy</strong> bids on up to {MOST_CITY_BIDS} neutral cities. Bids add up over the game, and the
            highest total holds the city and its vote. It also buys a second vote, for {numbers.secondVoteCost}.{' '}
            <HouseMark /> A holder keeps its city on a tie, and nobody sees a rival’s total. <RulingMark />
          </li>
          <li>
            <strong>Government</strong> adds to your stability.
          </li>
          <li>
            <strong>Espionage</strong> takes from the stability of one other nation. With stability 3, Government 3 and
            8 Espionage against you, you end on −2. You are not told who did it. <RulingMark />
          </li>
        </ul>
        <p>
          Stability runs from {signed(numbers.stabilityFloor)} to {signed(numbers.stabilityCeiling)}, and every{' '}
          {numbers.stabilityPerSupport} of it moves your income by 1. Unrest strikes at {signed(numbers.unrestAt)}, and
          upheaval after {numbers.upheavalRounds} rounds running at {signed(numbers.upheavalAt)} or below. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="Contracts and trades">
        <p>
          The sheet also gives each area’s contract to one corporation. It costs the nation nothing, and it is most of a
          corporation’s income, so Lobbyists will pay for it.
        </p>
        <p>
          A corporation starts with {numbers.startingCapital} Capital. Each round it gets {numbers.contractCapital} for
          each contract, 1 for every {numbers.sharesPerCapital} shares, {numbers.supportCards} Support cards and{' '}
          {numbers.eventCards} from the event deck. It carries over {numbers.capitalCarried} Capital at most. A nation
          gets {numbers.nationCapital} Capital a round to trade with. <HouseMark />
        </p>
        <p>
          Any two teams may trade Capital and cards in either phase, and the goods change hands when the offer is
          accepted. A promise of a contract or a vote is recorded, and can be broken. <RulingMark />
        </p>
      </RulesSection>
      <ModuleRules reference={reference} />
      <RulesSection title="Cards">
        <p>
          Any member may play the team’s event cards and backing cards, in either phase. <HouseMark />
        </p>
        <ul>
          {BACKINGS.map((backing) => (
            <li key={backing}>
              <strong>{BACKING_NAMES[backing]} backing.</strong> {backingText({ numbers, modifiers: [] }, backing)}
            </li>
          ))}
        </ul>
      </RulesSection>
      <RulesSection title="Objectives">
        <p>
          Some are all or nothing, some score by degrees, and some are a choice to declare. Every team has one that
          another team is working directly against. Corporations also bet on other teams.
        </p>
        <p>
          One objective of each team is public, and the rest are secret until the epilogue. A bet is placed by the end
          of round {numbers.lastBettingRound}, and is won if that team meets its public objective in full. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="The crisis">
        <p>
          Omens come first, and the crisis breaks about halfway. It changes rules in every module and opens a front in
          each. The world beats it if, at the end, the mean of the six fronts reaches its threat and none has been
          neglected. Whatever you give to it is taken from your own plans. <HouseMark />
        </p>
      </RulesSection>
    </>
  );
}

function Roles({ title, roles }: { title: string; roles: readonly Role[] }): ReactNode {
  return (
    <>
      <h4 className="eyebrow">{title}</h4>
      <ul>
        {roles.map((role) => (
          <li key={role}>
            <strong>{ROLES[role].name}.</strong> {ROLES[role].duty}
          </li>
        ))}
      </ul>
    </>
  );
}
