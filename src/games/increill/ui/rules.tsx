import type { ReactNode } from 'react';
import { Sum } from '../../../client/kit/explain.tsx';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { HouseMark, RulesSection, Ruling, RulingMark } from '../../../client/kit/rules.tsx';
import { plural } from '../../../engine/words.ts';
import { atlasOf } from '../public/atlas.ts';
import { GEOLOGY } from '../public/geology.ts';
import {
  AFTER_EFFECT_FROM,
  COST,
  DISASTER_KINDS,
  DISASTER_TABLE,
  type DiceTable,
  type DisasterKind,
  HAZARD_NAMES,
  locationTable,
  MAPPING_POINTS,
  PARTY_SIZE,
  POINTS,
  ROUNDS,
} from '../public/tables.ts';
import type { Content } from '../public/types.ts';
import { calendar } from './calendar.ts';
import { WholeChart } from './chart/own-chart.tsx';
import { PICTURES } from './pictures.ts';
import { MAPPABLE } from './score-sum.tsx';
import { Milestones } from './timeline.tsx';
import { GROUND_NAMES, KIND_NAMES } from './words.ts';

const REACHES: Record<DisasterKind, string> = {
  earthquake: 'Kills all along its fault, and injures on the tiles beside it.',
  eruption: 'Kills on the volcano and the land beside it, and injures two tiles out.',
  tsunami: 'Takes one member from every party on its coast. The chart marks those shores.',
};

export function Rules({ reference }: { reference: Content }): ReactNode {
  return (
    <>
      <RulesSection title="The aim">
        <p>
          You lead a party of {PARTY_SIZE} across a land that will not keep still. Over {ROUNDS} rounds you score by
          mapping it, by rescuing survivors and by keeping your people alive. The most dangerous ground pays best.
        </p>
        <WholeChart atlas={atlasOf(reference)} label="The chart of Increill" />
        <p>
          The original board is not available, so this chart is Brink’s own. <HouseMark />{' '}
          {reference.start === 'hold'
            ? 'Every party starts in the Hold, which no disaster touches and nobody can map.'
            : 'Each party rolls a die for the continent that it starts on. No disaster touches the Hold, and nobody can map it.'}{' '}
          The highest opening roll plays first. <RulingMark />
        </p>
      </RulesSection>
      <Turn content={reference} />
      <Disasters content={reference} />
      <RulesSection title="The calendar">
        <Milestones milestones={calendar(null, reference)} />
        <p>
          These all happen as their round begins. A shelter takes one of the twelve huts on the chart, with equal odds,
          and never one on an island that has left. <RulingMark />
        </p>
      </RulesSection>
      <RulesSection title="Scoring">
        <Sum
          terms={[
            ...MAPPABLE.map((ground) => ({
              label: `Mapping: ${GROUND_NAMES[ground].toLowerCase()}`,
              value: MAPPING_POINTS[ground],
            })),
            { label: 'Each rescue', value: POINTS.rescue },
            { label: 'Each member alive at the end', value: POINTS.survivor },
          ]}
        />
        <p>
          The most points win. A tile scores only its highest class, and a tie goes to the party with more members. A
          party with none left keeps its points but ranks below every survivor, and with no party left the game ends at
          once. <RulingMark /> Playing alone, you win by surviving. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="At the table" screenOnly>
        <p>
          Tap a tile to see the way there, what it scores and the odds of camping on it. Tap it again to plan the move,
          and once more to map it. Nothing counts until you end your turn. Tap a party to see its chart, or one of the
          round’s rolls to see where it struck.
        </p>
        <p>
          With a keyboard, Tab to the chart and choose a tile with the arrows. Enter moves, M maps, R rescues, U takes
          back and E ends the turn.
        </p>
      </RulesSection>
    </>
  );
}

function Turn({ content }: { content: Content }): ReactNode {
  return (
    <RulesSection title="Your turn">
      <p>You have one action for each member of your party, to spend in any order.</p>
      <ul>
        <Ruling>
          <strong>Move</strong>, for {plural(COST.move, 'action')}: to any of the eight neighbouring tiles, or across a
          dashed strait. Parties may share a tile.
        </Ruling>
        <li>
          <strong>Map</strong> the tile that you stand on, for {plural(COST.map, 'action')}. Each party can map each
          tile once.
        </li>
        <Ruling>
          <strong>Rescue</strong> the survivors at a shelter, for {plural(COST.rescue, 'action')}. They do not join your
          party.
        </Ruling>
        {content.rescues === 'round' ? (
          <li>
            A race to a shelter is run in rounds, so parties that rescue in the same round tie for first, and each
            scores {POINTS.rescue}. The shelter closes as that round ends. <HouseMark />
          </li>
        ) : (
          <Ruling>The first rescue closes a shelter.</Ruling>
        )}
        <li>
          The six volcanoes are hot spots, and climbing onto one takes {plural(content.hotSpotCost, 'action')}.{' '}
          <HouseMark />
          <p className="inc-geology">{GEOLOGY.hotSpot}</p>
        </li>
        {content.turnSeconds > 0 && (
          <li>
            A turn may take {content.turnSeconds} seconds. After that the route that you have planned is played. With
            none, your party walks to the safest tile in reach, and scores nothing. <HouseMark />
          </li>
        )}
      </ul>
    </RulesSection>
  );
}

function Disasters({ content }: { content: Content }): ReactNode {
  return (
    <RulesSection title="Disasters">
      <p>
        Every round opens with three rolls of the red dice, and each disaster then rolls for its place. A place that
        comes up twice is rolled again. So only the tile where you end your turn puts you at risk.
      </p>
      <ul className="plain-list inc-entries">
        {DISASTER_KINDS.map((kind) => (
          <li key={kind}>
            <Glyph of={PICTURES[kind]} />
            <div>
              <strong>{KIND_NAMES[kind]}</strong>
              <p>{REACHES[kind]}</p>
              <p className="inc-geology">{GEOLOGY[kind]}</p>
            </div>
          </li>
        ))}
      </ul>
      <ul>
        <Ruling>
          Where an earthquake or eruption kills, it takes{' '}
          {content.lethality === 'party' ? 'the whole party' : 'one member'}, for good.
        </Ruling>
        <li>
          An injured party has {plural(content.injuryPenalty, 'action')} fewer on its next turn, but always keeps one.
          Injuries do not add up. <HouseMark />
        </li>
        <Ruling>
          Each earthquake and eruption rolls two more dice, and {AFTER_EFFECT_FROM} or more brings an after-effect. A{' '}
          <strong>landslide</strong> closes the mountains and volcanoes beside the fault for this round. A{' '}
          <strong>wildfire</strong> closes the volcano and the land beside it for this round and the next. You may leave
          a closed tile, but not enter one.
        </Ruling>
      </ul>
      <div className="inc-dice-tables">
        <Rolls title="What happens" table={DISASTER_TABLE} names={KIND_NAMES} />
        {DISASTER_KINDS.map((kind) => (
          <Rolls
            key={kind}
            title={KIND_NAMES[kind]}
            table={locationTable(kind, content.tsunamiDice)}
            names={HAZARD_NAMES}
          />
        ))}
      </div>
      <p>
        The rulebook has two tsunami tables. This one takes{' '}
        {content.tsunamiDice === 2 ? 'two dice' : 'one die, and a 5 or 6 is rolled again'}. <RulingMark />
      </p>
    </RulesSection>
  );
}

interface RollsProps<Result extends string> {
  title: string;
  table: DiceTable<Result>;
  names: Record<Result, string>;
}

function Rolls<Result extends string>({ title, table, names }: RollsProps<Result>): ReactNode {
  return (
    <div className="panel">
      <h4 className="eyebrow">
        {title}: {table.dice === 1 ? 'one die' : 'two dice'}
      </h4>
      <Sum
        terms={table.rows.map(({ from, to, result }) => ({
          label: names[result],
          value: from === to ? from : `${from} to ${to}`,
        }))}
      />
    </div>
  );
}
