import type { ReactNode } from 'react';
import { HouseMark, RulesSection, VariantMark } from '../../../client/kit/rules.tsx';
import { type Say, sayIn } from '../public/say.ts';
import { OVER_DAYS, RULEBOOK } from '../public/variants.ts';
import { CORPORATION_ROLES, FURTHER_ROLES, NATION_ROLES, ROLES, type Role } from '../roles.ts';
import { MODULE_UIS } from './modules.ts';
import { OverDays } from './over-days.tsx';
import type { RulesProps } from './parts/module.tsx';

interface RulebookProps extends RulesProps {
  variants?: readonly string[] | undefined;
  /** Without a plan the pace is not known, but a game on paper is played in a hall. */
  printed?: boolean;
}

export function Rules({ reference, variants, printed }: RulebookProps): ReactNode {
  const say = sayIn(reference);
  const { clocks, rounds, nations, corporations } = reference;
  const minutes = (seconds: number): string =>
    seconds > 0 ? `${Number((seconds / 60).toFixed(1))} minutes` : 'as long as it needs';
  const daily = variants?.includes(OVER_DAYS);
  const lengths = daily
    ? 'Each phase lasts until its deadline'
    : `Planning takes ${minutes(clocks.planning)} and Play ${minutes(clocks.play)}`;
  return (
    <>
      <RulesSection title="The idea">
        <p>
          {say`Up to ${nations.length} nations and ${corporations.length} corporations`} each pursue their own
          objectives, and need each other to reach them. {say`Nations`} run on <strong>{say`Support`}</strong>{' '}
          {say`and corporations on`} <strong>{say`Capital`}</strong>, and each starts with some of what the other wants.
          Part of the way through, a crisis breaks that no team can meet alone.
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
      {variants && (
        <RulesSection title="This game">
          <p>
            It has {rounds} rounds. {!daily && `${lengths}.`}
            {variants.length === 0 ? ' It is the rulebook’s game.' : ' It departs from the rulebook in these ways:'}
          </p>
          {variants.length > 0 && (
            <ul>
              {variants.map((variant) => (
                <li key={variant}>
                  {variant} <VariantMark />
                </li>
              ))}
            </ul>
          )}
        </RulesSection>
      )}
      <RulesSection title="A round">
        <ol>
          <li>
            <strong>Income.</strong> {say`Nations`} receive {say`Support`}, and {say`corporations`} {say`Capital`} and
            cards.
          </li>
          <li>
            <strong>Planning.</strong> Teams stay at their tables and each {say`nation`} fills in its sheet. Only{' '}
            {say`Intelligence Officers`} and {say`Lobbyists`} may walk about.
          </li>
          <li>
            <strong>The sheets resolve</strong>, all at once: {say`stability`}, cities and contracts change.
          </li>
          <li>
            <strong>Play.</strong> Everyone goes to their role’s module and decides there alone.
          </li>
        </ol>
        <p>
          The rulebook’s game has {RULEBOOK.fewestRounds} to {RULEBOOK.mostRounds} rounds; this one starts with {rounds}
          . {lengths}, or less when everyone has pressed Ready. Whatever is undecided when a clock runs out gets a safe
          default, and autopilot plays any empty role. <HouseMark />
        </p>
        <p>
          {!daily &&
            say`When anyone has both a Partnerships table and the map or the markets, Play has two stages: the tables first, and then the map and the markets. The Council and operations are open throughout. `}
          A player with several roles may leave any of them to autopilot. <VariantMark />
        </p>
      </RulesSection>
      {(daily ?? !printed) && <OverDays say={say} />}
      <RulesSection title="Roles">
        <Roles say={say} title={say`A nation`} roles={NATION_ROLES} />
        <Roles say={say} title={say`A corporation`} roles={CORPORATION_ROLES} />
        <Roles say={say} title="Further roles, in the largest games" roles={FURTHER_ROLES} />
      </RulesSection>
      {MODULE_UIS.map((module, index) => (
        <module.Rules key={index} reference={reference} />
      ))}
    </>
  );
}

function Roles({ title, roles, say }: { title: string; roles: readonly Role[]; say: Say }): ReactNode {
  return (
    <>
      <h4 className="eyebrow">{title}</h4>
      <ul>
        {roles.map((role) => (
          <li key={role}>
            <strong>{say(ROLES[role].name)}.</strong> {say(ROLES[role].duty)}
          </li>
        ))}
      </ul>
    </>
  );
}
