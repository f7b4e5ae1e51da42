import meeple from 'glyph:meeple';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Player } from '../../../client/kit/player.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import { at, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural } from '../../../engine/words.ts';
import { atlasOf } from '../public/atlas.ts';
import { type Position, trailOf } from '../public/replay.ts';
import { scoreOf } from '../public/score.ts';
import { PARTY_SIZE } from '../public/tables.ts';
import type { IncreillPublic, Party } from '../public/types.ts';
import { OwnChart } from './chart/own-chart.tsx';
import { Emblem } from './chart/tokens.tsx';
import { PICTURES } from './pictures.ts';
import { ScoreSum } from './score-sum.tsx';

interface PartiesProps {
  table: TableProps<IncreillPublic>;
  position: Position;
  active: Seat | null;
  onLay(seat: Seat): void;
}

/** Every party, in the order of play. A tap opens its chart and its score. */
export function Parties({ table, position: { parties, world: conditions }, active, onLay }: PartiesProps): ReactNode {
  const { view, seats, online, reference, name, events } = table;
  const [opened, setOpened] = useState<Seat>();
  const lay = (seat: Seat): void => {
    onLay(seat);
    setOpened(undefined);
  };
  return (
    <section className="inc-parties" aria-label="The parties">
      {view.public.order.map((seat) => {
        const party = at(parties, seat);
        const adrift = party.members > 0 && atlasOf(reference).tile(party.tile).island === conditions.drift;
        return (
          <button
            key={seat}
            type="button"
            className={classes(
              'control inc-party',
              `inc-seat-${seat}`,
              seat === active && 'is-active',
              adrift && 'is-adrift',
            )}
            onClick={() => setOpened(seat)}
          >
            <Emblem seat={seat} />
            <Player seat={at(seats, seat)} online={online.includes(seat)} />
            <Members party={party} />
            <span className="inc-whereabouts">{whereabouts(party, seat === table.seat, adrift)}</span>
            <b className="inc-points">
              {scoreOf(party, reference).total}
              <span className="visually-hidden"> points</span>
            </b>
          </button>
        );
      })}
      {opened !== undefined && (
        <Sheet title={`${name(opened)}’s chart`} onClose={() => setOpened(undefined)} stacked>
          <OwnChart seat={opened} party={at(parties, opened)} trail={trailOf(opened, events)} content={reference} />
          <ScoreSum party={at(parties, opened)} content={reference} />
          <Button tone="primary" onClick={() => lay(opened)}>
            Lay it over the board
          </Button>
        </Sheet>
      )}
    </section>
  );
}

function whereabouts({ members, tile }: Party, yours: boolean, adrift: boolean): string {
  const state = members === 0 ? 'lost' : adrift ? 'adrift' : '';
  return [yours && 'You', state, `at ${tile}`].filter(Boolean).join(' ');
}

export function Members({ party: { members, injured } }: { party: Party }): ReactNode {
  return (
    <span className="inc-members" role="img" aria-label={`${plural(members, 'member')}${injured ? ', injured' : ''}`}>
      {range(PARTY_SIZE).map((member) => (
        <Glyph key={member} of={meeple} className={classes(member >= members && 'is-lost')} />
      ))}
      {injured && <Glyph of={PICTURES.injury} className="inc-injury" />}
    </span>
  );
}
