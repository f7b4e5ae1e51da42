import { ScrollText, Skull } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from '../../../client/kit/button.tsx';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { PanZoom } from '../../../client/kit/pan-zoom.tsx';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { atlasOf } from '../public/atlas.ts';
import { type Position, trailOf, walkOf } from '../public/replay.ts';
import type { Event, IncreillPublic } from '../public/types.ts';
import { frame, settingOf, useCloseZoom } from './camera.ts';
import { Engraving } from './chart/engraving.tsx';
import { extentOf } from './chart/geometry.ts';
import { Aftermath, Closures, Mishaps, Reach, Risks, Signal, Track, Worths } from './chart/marks.tsx';
import { Vellum } from './chart/own-chart.tsx';
import { Strike } from './chart/strike.tsx';
import { Ghost, Tokens } from './chart/tokens.tsx';
import type { Fortunes } from './fortunes.ts';
import type { Planning } from './planning.ts';
import type { Scene } from './scenes.ts';
import { Targets } from './targets.tsx';

/** The risk of every tile, or one party's chart. */
export type Overlay = 'risk' | Seat | undefined;

interface BoardProps {
  table: TableProps<IncreillPublic>;
  /** The events that have been shown so far, and where they lead. */
  past: readonly Event[];
  position: Position;
  scene: Scene | undefined;
  active: Seat | null;
  /** The party whose points and routes are shown. */
  followed: Seat;
  planning: Planning;
  /** Of the viewer's own party. */
  fortunes: Fortunes | undefined;
  overlay: Overlay;
  onOverlay(overlay: Overlay): void;
  onTouch(): void;
  onEnd(): void;
}

export function Board(props: BoardProps): ReactNode {
  const { table, past, position, scene, active, followed, planning, overlay, onOverlay } = props;
  const { world: conditions, parties } = position;
  const { plan, cursor } = planning;
  const content = table.reference;
  const atlas = atlasOf(content);
  const extent = extentOf(atlas.map);
  const subject = scene?.subject;
  const fortunes = scene || overlay !== undefined ? undefined : props.fortunes;
  const laid = typeof overlay === 'number' ? overlay : undefined;

  // A hand on the chart holds the view still, until a new round, turn or disaster needs it.
  const box = useRef<HTMLDivElement>(null);
  const closeZoom = useCloseZoom(box, extent);
  const moment = `${conditions.round} ${planning.yours} ${subject?.type === 'plates-moved' && scene?.upTo}`;
  const [heldAt, setHeldAt] = useState<string>();
  const held = heldAt === moment;
  const resting =
    !planning.yours && active !== null && cursor === plan.tile ? atlas.tile(at(parties, active).tile) : cursor;
  const setting = subject ? settingOf(subject, parties, atlas) : [resting];
  const whole = { x: extent.width / 2, y: extent.height / 2, zoom: 1 };
  const focus = !closeZoom ? whole : held ? undefined : frame(setting, extent, closeZoom);
  const hold = (): void => setHeldAt(moment);

  return (
    <div
      ref={box}
      className={classes('inc-board', !held && 'is-gliding')}
      onPointerDownCapture={hold}
      onWheelCapture={hold}
      onKeyDownCapture={() => setHeldAt(undefined)}
    >
      <PanZoom
        label="The chart of Increill"
        className="inc-chart"
        width={extent.width}
        height={extent.height}
        maxZoom={5}
        focus={focus}
      >
        <g className={`inc-drawing inc-seat-${followed}`}>
          <Engraving atlas={atlas} conditions={conditions} />
          {laid !== undefined && (
            <Vellum
              seat={laid}
              party={at(parties, laid)}
              trail={trailOf(laid, past)}
              atlas={atlas}
              conditions={conditions}
            />
          )}
          {planning.yours && !scene && overlay === undefined && <Reach plan={plan} conditions={conditions} />}
          {fortunes && <Aftermath fortunes={fortunes} atlas={atlas} conditions={conditions} />}
          <Closures terrain={plan.terrain} conditions={conditions} />
          {overlay === 'risk' && <Risks conditions={conditions} content={content} />}
          {overlay === undefined && <Worths plan={plan} conditions={conditions} />}
          {!plan.rescued && <Signal atlas={atlas} conditions={conditions} />}
          {subject?.type === 'plates-moved' && (
            <Strike key={scene?.upTo} movement={subject.movement} atlas={atlas} conditions={conditions} />
          )}
          {!scene && <Route planning={planning} />}
          <Tokens
            {...{ parties, atlas, conditions, active }}
            turn={subject?.type === 'travelled' ? subject : undefined}
          />
          {plan.tile.id !== at(parties, followed).tile && (
            <Ghost seat={followed} tile={plan.tile} conditions={conditions} />
          )}
          {fortunes && plan.steps.length === 0 && (
            <Mishaps fortunes={fortunes} tile={atlas.tile(at(parties, fortunes.seat).tile)} conditions={conditions} />
          )}
        </g>
        <Targets
          planning={planning}
          table={table}
          parties={parties}
          quiet={Boolean(scene)}
          onTouch={props.onTouch}
          onEnd={props.onEnd}
        />
      </PanZoom>
      <div className="inc-overlays row control">
        <IconButton
          icon={Skull}
          size={19}
          label="Show the chance of death on every tile"
          aria-pressed={overlay === 'risk'}
          onClick={() => onOverlay(overlay === 'risk' ? undefined : 'risk')}
        />
        <IconButton
          icon={ScrollText}
          size={19}
          label={`Lay ${table.name(laid ?? followed)}’s chart over the board`}
          aria-pressed={laid !== undefined}
          onClick={() => onOverlay(laid === undefined ? followed : undefined)}
        />
        {overlay !== undefined && (
          <bdi className="ellipsis">{laid === undefined ? 'Chance of death' : `${table.name(laid)}’s chart`}</bdi>
        )}
      </div>
      <p className="inc-keys" id="inc-keys">
        Arrows choose a tile. <kbd>Enter</kbd> moves, <kbd>M</kbd> maps, <kbd>R</kbd> rescues, <kbd>U</kbd> takes back,{' '}
        <kbd>E</kbd> ends the turn.
      </p>
    </div>
  );
}

/** The steps that are planned, then the way to the chosen tile: as far as this turn goes, and beyond. */
function Route({ planning: { plan, orders, situation } }: { planning: Planning }): ReactNode {
  const { world: conditions, party } = situation;
  const planned = walkOf(party.tile, plan.steps).map((id) => plan.terrain.atlas.tile(id));
  const way = [plan.tile, ...(orders.route?.tiles ?? [])];
  return (
    <>
      <Track kind="beyond" tiles={way.slice(orders.stretch.length)} conditions={conditions} />
      <Track kind="offered" tiles={[plan.tile, ...orders.stretch]} conditions={conditions} />
      <Track kind="planned" tiles={planned} conditions={conditions} />
    </>
  );
}
