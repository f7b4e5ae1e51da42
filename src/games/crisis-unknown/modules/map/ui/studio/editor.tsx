import './editor.css';
import { LayoutGrid, Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../../../../client/kit/button.tsx';
import { OptionList, Segmented } from '../../../../../../client/kit/controls.tsx';
import { PictureField } from '../../../../../../client/kit/picture-field.tsx';
import type { Editing } from '../../../../../../client/kit/studio.ts';
import { at } from '../../../../../../engine/lists.ts';
import type { Picture } from '../../../../../../engine/pictures.ts';
import { plural } from '../../../../../../engine/words.ts';
import type { Anchor, Reference } from '../../../../public/reference.ts';
import { MAP_LIMITS, theatersOf } from '../../../../public/theaters.ts';
import { earthWhenLoaded } from '../chart.ts';
import { pictureSurface } from '../surface.ts';
import { Canvas } from './canvas.tsx';
import { type Edit, hangingOn, withLink, withMarket, withoutRegion, withoutTheater, withRegion } from './edits.ts';
import { MarketInspector, RegionInspector, Theaters } from './inspector.tsx';
import { freeSpot, onPicture } from './layout.ts';
import { isSame, type MapEditing, placeOf, type Selection } from './selection.ts';
import { LayOutSheet, RemoveRegionSheet, RemoveTheaterSheet } from './sheets.tsx';

const TOOLS = {
  move: ['Select', 'Tap a place to edit it. Drag it, or use the arrow keys, to move it.'],
  land: ['Land', 'Tap the map to place land. It is linked to the nearest region.'],
  sea: ['Sea', 'Tap the map to place a sea. It is linked to the nearest region.'],
  market: ['Market', 'Tap the map to place a market.'],
  link: ['Link', 'Tap two regions to link them, or to take their link away.'],
} as const;
const ADDITIONS = { land: 'Add land', sea: 'Add a sea', market: 'Add a market' } as const;
const MOST_PROBLEMS = 8;

type Tool = keyof typeof TOOLS;
type Addition = keyof typeof ADDITIONS;
type Question = { about: 'layout' } | { about: 'region' | 'theater'; index: number; of: Reference };

export function MapEditor(editing: Editing<Reference>): ReactNode {
  const { content, change, remove, Problems } = editing;
  const { mapPicture, regions, cities, markets } = content;
  const earth = mapPicture ? undefined : earthWhenLoaded();
  const surface = useMemo(
    () => earth?.earthSurface() ?? pictureSurface(mapPicture ?? '', regions.length),
    [earth, mapPicture, regions.length],
  );
  const [tool, setTool] = useState<Tool>('move');
  const [chosen, select] = useState<Selection>();
  const [news, setNews] = useState<{ words: string; tool: Tool }>();
  const [question, ask] = useState<Question>();
  // An undo may have taken away what was chosen.
  const selection = chosen && chosen.index < content[chosen.list].length ? chosen : undefined;
  const props: MapEditing = { ...editing, selection, select };
  const tell = (words: string): void => setNews({ words, tool });
  const apply = (edit: Edit): void => {
    change(edit);
    select(undefined);
  };

  const add = (kind: Addition, anchor: Anchor): void => {
    const list = kind === 'market' ? 'markets' : 'regions';
    if (content[list].length >= MAP_LIMITS[list]) {
      tell(`A map may have ${MAP_LIMITS[list]} ${list}.`);
      return;
    }
    change((now) => (kind === 'market' ? withMarket(now, anchor) : withRegion(now, kind, anchor)));
    select({ list, index: content[list].length });
  };
  const tapPlace = (place: Selection): void => {
    setNews(undefined);
    if (tool !== 'link' || selection?.list !== 'regions' || place.list !== 'regions') select(place);
    else if (isSame(selection, place)) select(undefined);
    else {
      const [one, other] = [at(regions, selection.index), at(regions, place.index)];
      const isLinked = one.neighbours.includes(other.id);
      apply((now) => withLink(now, one.id, other.id, !isLinked));
      tell(`${one.name} and ${other.name} are ${isLinked ? 'no longer' : 'now'} linked.`);
    }
  };
  const deletePlace = ({ list, index }: Selection): void => {
    const { id, name } = at<{ id: string; name: string }>(content[list], index);
    if (list === 'markets') {
      remove([list, index]);
      select(undefined);
    } else if (hangingOn(content, id).length > 0 || cities.some(({ region }) => region === id)) {
      ask({ about: 'region', index, of: content });
    } else {
      apply((now) => withoutRegion(now, id, undefined));
      tell(`${name} has been removed.`);
    }
  };
  const removeTheater = (index: number): void => {
    const { id } = at(theatersOf(content), index);
    if ([...regions, ...markets].some(({ theater }) => theater === id)) ask({ about: 'theater', index, of: content });
    else change((now) => withoutTheater(now, id, id));
  };
  const bring = (picture: Picture | undefined): void => {
    if (!picture) return;
    change((now) => onPicture(now, picture, surface));
    if (!mapPicture) ask({ about: 'layout' });
  };
  const chooseTool = (next: Tool): void => {
    setTool(next);
    setNews(undefined);
    if (next === 'link') select(undefined);
  };
  const prompt =
    tool === 'link' &&
    selection?.list === 'regions' &&
    `Now tap the region to link ${at(regions, selection.index).name} to.`;
  const asking = { content, onEdit: apply, onClose: () => ask(undefined) };

  return (
    <div className="cu-editor">
      <div className="cu-editor-top">
        <div>
          {!mapPicture && <p>This map is of Earth. For a world of your own, bring a picture.</p>}
          <PictureField label="Map" value={mapPicture} onChange={bring} required />
          <Problems path={['mapPicture']} />
        </div>
        {mapPicture && (
          <Button onClick={() => ask({ about: 'layout' })}>
            <LayoutGrid size={18} /> Lay out afresh
          </Button>
        )}
      </div>
      <div className="cu-editor-board one-column">
        <Segmented
          label="Tool"
          value={tool}
          choices={(Object.keys(TOOLS) as Tool[]).map((value) => ({ value, label: TOOLS[value][0] }))}
          onChange={chooseTool}
        />
        <Canvas
          {...props}
          surface={surface}
          tool={tool}
          onPlace={tapPlace}
          onGround={(anchor) => (tool === 'move' || tool === 'link' ? select(undefined) : add(tool, anchor))}
          onDelete={deletePlace}
        />
        <p className="muted" role="status">
          {prompt || (news?.tool === tool ? news.words : TOOLS[tool][1])}
        </p>
      </div>
      <div className="cu-editor-side one-column">
        <PlaceMenu {...props} />
        {selection?.list === 'regions' && (
          <RegionInspector key={selection.index} {...props} index={selection.index} onDelete={deletePlace} />
        )}
        {selection?.list === 'markets' && (
          <MarketInspector key={selection.index} {...props} index={selection.index} onDelete={deletePlace} />
        )}
        {!selection && (
          <p className="muted">
            {plural(regions.length, 'region')}, {plural(cities.length, 'city', 'cities')} and{' '}
            {plural(markets.length, 'market')}. Choose a region to name it, set its terrain or give it a city.
          </p>
        )}
        <Troubles {...props} />
      </div>
      <div className="cu-editor-rest one-column">
        <div className="wrap">
          {(Object.keys(ADDITIONS) as Addition[]).map((kind) => (
            <Button key={kind} onClick={() => add(kind, freeSpot(content, surface))}>
              <Plus size={18} /> {ADDITIONS[kind]}
            </Button>
          ))}
        </div>
        <Theaters {...props} onRemove={removeTheater} />
      </div>
      {question?.about === 'layout' && mapPicture && <LayOutSheet {...asking} />}
      {question?.about === 'region' && question.of.regions[question.index] === regions[question.index] && (
        <RemoveRegionSheet {...asking} index={question.index} />
      )}
      {question?.about === 'theater' && theatersOf(question.of).length === theatersOf(content).length && (
        <RemoveTheaterSheet {...asking} index={question.index} />
      )}
    </div>
  );
}

function PlaceMenu({ content, selection, select }: MapEditing): ReactNode {
  const choose = (value: string): void => {
    const [list, index] = value.split(' ');
    select(list === 'regions' || list === 'markets' ? { list, index: Number(index) } : undefined);
  };
  return (
    <select
      aria-label="Place"
      value={selection ? `${selection.list} ${selection.index}` : ''}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">Choose a place</option>
      {(['regions', 'markets'] as const).map((list) => (
        <optgroup key={list} label={list === 'regions' ? 'Regions' : 'Markets'}>
          <OptionList of={content[list].map(({ name }, index) => [`${list} ${index}`, name])} />
        </optgroup>
      ))}
    </select>
  );
}

/** The problems of the map as a whole, and the way to each place that has one. */
function Troubles({ content, problems, selection, select, remove, Problems }: MapEditing): ReactNode {
  const elsewhere = problems.flatMap((problem) => {
    const place = placeOf(content, problem);
    return place && place.index < content[place.list].length && !isSame(selection, place) ? { place, ...problem } : [];
  });
  // A file may put a city in no region, or in another's, where the map cannot show it.
  const strays = content.cities.flatMap(({ name, region }, index) => {
    const isShown =
      content.regions.some(({ id }) => id === region) &&
      content.cities.findIndex((city) => city.region === region) === index;
    return isShown ? [] : { name, index };
  });
  return (
    <>
      {['regions', 'cities', 'markets'].map((list) => (
        <Problems key={list} path={[list]} />
      ))}
      {strays.map(({ name, index }) => (
        <Button key={index} onClick={() => remove(['cities', index])}>
          Remove {name}, which has no region of its own
        </Button>
      ))}
      <ul className="plain-list cu-troubles hidden-if-empty" aria-label="Problems on the map">
        {elsewhere.slice(0, MOST_PROBLEMS).map(({ place, message }, index) => (
          <li key={index}>
            <button type="button" onClick={() => select(place)}>
              <TriangleAlert size={15} /> <b>{content[place.list][place.index]?.name}:</b> {message}
            </button>
          </li>
        ))}
        {elsewhere.length > MOST_PROBLEMS && <li className="muted">And {elsewhere.length - MOST_PROBLEMS} more.</li>}
      </ul>
    </>
  );
}
