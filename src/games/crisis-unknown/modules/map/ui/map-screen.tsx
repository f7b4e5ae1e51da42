import { OptionList } from '../../../../../client/kit/controls.tsx';
import { theaterName, theatersOf } from '../../../public/theaters.ts';
import { Warheads } from './warheads.tsx';
import './map.css';
import { ChevronDown, Earth, List } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { classes } from '../../../../../client/kit/classes.ts';
import { readStored, writeStored } from '../../../../../client/kit/storage.ts';
import { at } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { callSign } from '../../../public/ledger.ts';
import { find, get, idsOf } from '../../../public/lookup.ts';
import type { Reference } from '../../../public/reference.ts';
import type { RegionId, Theater, UnitId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { type Force, forcesAfter } from '../public/orders.ts';
import { Clashes, useClashes } from './battles.tsx';
import { destinationsOf } from './draft.ts';
import { Inspector } from './inspector.tsx';
import { Keys } from './keys.tsx';
import { ForceList, RegionList } from './lists.tsx';
import { MapKey } from './map-key.tsx';
import { OrdersPrompt } from './orders-prompt.tsx';
import { Flags, Routes } from './overlays.tsx';
import { MapScreenContext, type Selection, useMapScreen } from './screen-state.ts';
import { LastOrders, SealedOrders, SealedPrompt } from './sealed.tsx';
import { AirPower, OrderList, Pacts } from './staff.tsx';
import { useOrders } from './use-orders.ts';
import { useSealedOrders } from './use-sealed-orders.ts';
import { WorldMap } from './world-map.tsx';

const PREFERS_LIST = 'crisis-unknown:map-as-list';

/** What the map has been asked to show. It is forgotten once the viewer takes hold of the map. */
interface CameraRequest {
  regions?: readonly RegionId[] | 'world' | undefined;
  theater?: Theater | undefined;
}

const NOWHERE: CameraRequest = {};

export function MapScreen(): ReactNode {
  const { board, reference } = useFacts();
  const live = useOrders();
  const { plan, command, problem } = useSealedOrders() ?? live;
  const [asList, setAsList] = useState(() => readStored<boolean>(PREFERS_LIST) ?? false);
  // A new pulse clears the desk, so that its dispatches come first.
  const [picked, pick] = useState<{ pulse: number; selection: Selection | undefined }>();
  const selection = picked?.pulse === board.map.pulse ? picked.selection : undefined;
  const select = (chosen: Selection | undefined): void => pick({ pulse: board.map.pulse, selection: chosen });
  const home = find(reference.nations, plan?.nation ?? '')?.homeland;
  const [outlook, setOutlook] = useState<CameraRequest>(() => ({
    regions: homeFront(home, plan?.before ?? [], reference),
  }));
  const root = useRef<HTMLDivElement>(null);

  const show = (chosen: Selection | undefined): void => {
    select(chosen);
    if (asList) return;
    const unit = plan?.before.find(({ id }) => id === chosen?.unit);
    const here = chosen?.region ?? unit?.region;
    if (here) setOutlook({ regions: [here] });
    else if (command && unit) setOutlook({ regions: destinationsOf(command, unit).map(({ region }) => region) });
    for (const box of [root.current?.parentElement, root.current?.querySelector('.cu-map-side')]) box?.scrollTo(0, 0);
  };
  const look = (theater: Theater | undefined): void => {
    const lands = reference.regions.filter((region) => region.theater === theater && region.terrain === 'land');
    setOutlook({ theater, regions: theater ? idsOf(lands) : 'world' });
  };
  const switchView = (): void => {
    writeStored(PREFERS_LIST, !asList);
    setAsList(!asList);
  };
  const homeFirst = new Set([
    ...(home ?? []).map((region) => get(reference.regions, region).theater),
    ...idsOf(theatersOf(reference)),
  ]);

  return (
    <MapScreenContext value={{ plan, command, selection, show }}>
      {board.daily ? <SealedPrompt /> : <OrdersPrompt />}
      <div ref={root} className={classes('cu-map', asList && 'is-list')}>
        <div className="cu-map-main">
          <div className="cu-map-tools">
            <select
              aria-label="Theater"
              value={outlook.theater ?? ''}
              onChange={({ target }) => look(idsOf(theatersOf(reference)).find((theater) => theater === target.value))}
            >
              <option value="">All theaters</option>
              <OptionList
                of={idsOf(theatersOf(reference)).map((theater) => [theater, theaterName(reference, theater)])}
              />
            </select>
            {!asList && <MapKey owner={plan?.nation ?? at(board.nations, 0)} />}
            <Button onClick={switchView}>
              {asList ? <Earth size={18} /> : <List size={18} />} {asList ? 'Map view' : 'List view'}
            </Button>
          </div>
          {asList ? (
            <div className="mg-page">
              <ForceList unfolds />
              {(outlook.theater ? [outlook.theater] : [...homeFirst]).map((theater) => (
                <RegionList key={theater} theater={theater} />
              ))}
            </div>
          ) : (
            <>
              <Board outlook={outlook} onGrab={() => setOutlook(NOWHERE)} select={select} />
              <Below onGo={() => root.current?.querySelector('.cu-map-side')?.scrollIntoView()} />
            </>
          )}
        </div>
        <Side asList={asList} />
      </div>
      <div className="cu-map-alert" role="alert">
        {problem && <Notice tone="danger">{problem}</Notice>}
      </div>
    </MapScreenContext>
  );
}

/** Where a nation's units stand in its home theater, or else its homeland. */
function homeFront(
  home: RegionId[] | undefined,
  units: readonly Force[],
  reference: Reference,
): RegionId[] | undefined {
  const theaterOf = (region: RegionId): Theater => get(reference.regions, region).theater;
  const posts = units
    .flatMap(({ region }) => region ?? [])
    .filter((post) => theaterOf(post) === theaterOf(home?.[0] ?? post));
  return posts.length > 0 ? posts : home;
}

interface BoardProps {
  outlook: CameraRequest;
  onGrab(): void;
  select(selection: Selection | undefined): void;
}

function Board({ outlook, onGrab, select }: BoardProps): ReactNode {
  const { plan, command, selection } = useMapScreen();
  const unit = plan?.before.find(({ id }) => id === selection?.unit);
  const destinations = command && unit ? destinationsOf(command, unit) : [];
  const tap = (region: RegionId, tapped: UnitId | undefined): void => {
    const destination = destinations.find((each) => each.region === region);
    if (tapped) select(tapped === unit?.id ? undefined : { unit: tapped });
    else if (!destination) select(region === selection?.region ? undefined : { region });
    else if (command?.write(destination.orders)) {
      const stillLaden = forcesAfter(command.ask, destination.orders).some(({ aboard }) => aboard === unit?.id);
      if (!stillLaden) select({ region });
    }
  };
  return (
    <WorldMap
      inView={outlook.regions}
      theater={outlook.theater}
      forces={plan?.after}
      chosenUnit={unit?.id}
      onTap={tap}
      onGrab={onGrab}
      underlay={<Routes destinations={destinations} />}
    >
      <Flags destinations={destinations} />
    </WorldMap>
  );
}

/** On a phone the map fills the screen, so this says what lies under it, and goes there. */
function Below({ onGo }: { onGo(): void }): ReactNode {
  const { names } = useFacts();
  const { command, selection } = useMapScreen();
  const { own } = useClashes();
  const chosen =
    selection && (selection.unit === undefined ? names.region(selection.region) : callSign(selection.unit));
  const otherwise =
    own.length > 0 ? plural(own.length, 'dispatch', 'dispatches') : command ? 'Forces and orders' : 'More';
  return (
    <Button className="cu-map-below" tone={chosen ? 'primary' : undefined} onClick={onGo}>
      <span className="ellipsis">{chosen ? `${command ? 'Orders' : 'About'}: ${chosen}` : otherwise}</span>{' '}
      <ChevronDown size={18} />
    </Button>
  );
}

function Side({ asList }: { asList: boolean }): ReactNode {
  const { board, say } = useFacts();
  const { command, selection } = useMapScreen();
  const { own, recent } = useClashes();
  const nation = useSeat().view.team?.nation;
  return (
    <div className="cu-map-side mg-page">
      {!asList && <Inspector />}
      {!asList && !selection && own.length === 0 && (
        <p className="muted">
          {command
            ? say`Tap one of your units to see where it can go, or a region to attack or build there. All commanders’ orders are carried out together.`
            : 'Tap a region to see what is in it.'}
        </p>
      )}
      {command?.ask.military === 0 && board.map.pulse === 1 && nation?.military === 0 && (
        <Notice tone="warn">
          You have no {say`Military`}, so your units can only fight where they stand. It comes from your team’s sheet,
          or from {say`Support cards`}.
        </Notice>
      )}
      <OrderList />
      <SealedOrders />
      <Keys />
      <LastOrders />
      <Warheads />
      <Clashes title="Dispatches" clashes={own} />
      {!asList && <ForceList />}
      <AirPower />
      <Pacts />
      <Clashes title="Recent battles" clashes={recent} />
    </div>
  );
}
