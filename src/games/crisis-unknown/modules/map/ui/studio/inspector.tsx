import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../../../../client/kit/button.tsx';
import { OptionList, Segmented } from '../../../../../../client/kit/controls.tsx';
import { at } from '../../../../../../engine/lists.ts';
import { listed } from '../../../../../../engine/words.ts';
import { find } from '../../../../public/lookup.ts';
import { sayIn } from '../../../../public/say.ts';
import { MAP_LIMITS, theatersOf } from '../../../../public/theaters.ts';
import { distance } from '../surface.ts';
import { freshName, newCity, withLink } from './edits.ts';
import type { MapEditing, Selection } from './selection.ts';

const TERRAINS = [
  { value: 'land', label: 'Land' },
  { value: 'rugged', label: 'Rugged' },
  { value: 'sea', label: 'Sea' },
] as const;

type InspectorProps = MapEditing & { index: number; onDelete(place: Selection): void };

export function RegionInspector(props: InspectorProps): ReactNode {
  const { content, index, change, remove, onDelete, Field, Fields, Problems } = props;
  const region = at(content.regions, index);
  const path = ['regions', index];
  const city = content.cities.findIndex((one) => one.region === region.id);
  const natives = content.nations.filter(({ homeland }) => homeland.includes(region.id)).map(({ name }) => name);
  const setTerrain = (chosen: (typeof TERRAINS)[number]['value']): void => {
    const ground = { terrain: chosen === 'sea' ? 'sea' : 'land', rugged: chosen === 'rugged' } as const;
    change((now) => ({
      ...now,
      regions: now.regions.map((one, which) => (which === index ? { ...one, ...ground } : one)),
    }));
  };
  return (
    <section className="cu-place one-column" aria-label="Chosen region">
      <Problems path={path} />
      <Problems path={[...path, 'anchor']} deep />
      <Field path={[...path, 'name']} />
      <Segmented
        label="Terrain"
        value={region.terrain === 'land' && region.rugged ? 'rugged' : region.terrain}
        choices={TERRAINS}
        onChange={setTerrain}
      />
      {natives.length > 0 && <p className="muted">The homeland of {listed(natives)}.</p>}
      <TheaterMenu {...props} list="regions" />
      {!content.mapPicture && region.terrain === 'land' && <Field path={[...path, 'countries']} />}
      <Links {...props} />
      {city >= 0 && (
        <section className="cu-place-city framed one-column" aria-label="City">
          <div className="spread">
            <h3>City</h3>
            <IconButton icon={Trash2} size={18} label="Remove the city" onClick={() => remove(['cities', city])} />
          </div>
          <Problems path={['cities', city, 'region']} />
          <Fields
            path={['cities', city]}
            except={['id', 'region', ...(content.mapPicture ? ['anchor'] : []), ...(content.scales ? [] : ['nations'])]}
          />
        </section>
      )}
      <div className="wrap">
        {city < 0 && region.terrain === 'land' && (
          <Button
            onClick={() => change((now) => ({ ...now, cities: [...now.cities, newCity(now.cities, region.id)] }))}
          >
            <Plus size={18} /> Add a city
          </Button>
        )}
        <Button onClick={() => onDelete({ list: 'regions', index })}>
          <Trash2 size={18} /> Remove region
        </Button>
      </div>
    </section>
  );
}

function Links({ content, index, change, Problems }: InspectorProps): ReactNode {
  const { id, anchor, neighbours } = at(content.regions, index);
  const others = content.regions
    .filter((other) => other.id !== id && !neighbours.includes(other.id))
    .toSorted((one, other) => distance(one.anchor, anchor) - distance(other.anchor, anchor));
  return (
    <section className="one-column" aria-label="Links">
      <b>Linked to</b>
      <ul className="plain-list wrap hidden-if-empty">
        {[...new Set(neighbours)].map((next) => {
          const name = find(content.regions, next)?.name ?? next;
          return (
            <li key={next}>
              <Button aria-label={`Unlink ${name}`} onClick={() => change((now) => withLink(now, id, next, false))}>
                {name} <X size={15} />
              </Button>
            </li>
          );
        })}
      </ul>
      <select
        aria-label="Link to"
        value=""
        onChange={({ target: { value } }) => change((now) => withLink(now, id, value, true))}
      >
        <option value="">Link to…</option>
        <OptionList of={others.map((other) => [other.id, other.name])} />
      </select>
      <Problems path={['regions', index, 'neighbours']} deep />
    </section>
  );
}

function TheaterMenu({ content, list, index, set, Problems }: InspectorProps & Pick<Selection, 'list'>): ReactNode {
  const { theater } = at<{ theater: string }>(content[list], index);
  const theaters = theatersOf(content);
  return (
    <>
      <label className="field">
        <span>Theater</span>
        <select value={theater} onChange={({ target }) => set([list, index, 'theater'], target.value)}>
          {!find(theaters, theater) && <option value={theater}>Choose one</option>}
          <OptionList of={theaters.map(({ id, name }) => [id, name])} />
        </select>
      </label>
      <Problems path={[list, index, 'theater']} />
    </>
  );
}

export function MarketInspector(props: InspectorProps): ReactNode {
  const { index, onDelete, Fields, Problems } = props;
  return (
    <section className="cu-place one-column" aria-label="Chosen market">
      <Problems path={['markets', index, 'anchor']} deep />
      <Fields path={['markets', index]} except={['id', 'anchor', 'theater']} />
      <TheaterMenu {...props} list="markets" />
      <div>
        <Button onClick={() => onDelete({ list: 'markets', index })}>
          <Trash2 size={18} /> Remove market
        </Button>
      </div>
    </section>
  );
}

export function Theaters({
  content,
  change,
  onRemove,
  Field,
  Problems,
}: MapEditing & { onRemove(index: number): void }): ReactNode {
  const theaters = theatersOf(content);
  const add = (): void =>
    change((now) => ({ ...now, theaters: [...theatersOf(now), freshName('Theater', theatersOf(now))] }));
  return (
    <section className="one-column" aria-label="Theaters">
      <h3>Theaters</h3>
      <p className="muted">{sayIn(
        content,
      )`The parts of the map. Air power reaches one, and a battle raises the cost of its markets.`}</p>
      <Problems path={['theaters']} />
      <ul className="plain-list cu-theaters">
        {theaters.map(({ name }, index) => (
          <li key={index}>
            <Field path={['theaters', index, 'name']} />
            <IconButton
              icon={Trash2}
              size={18}
              label={`Remove ${name}`}
              disabled={theaters.length < 2}
              onClick={() => onRemove(index)}
            />
          </li>
        ))}
      </ul>
      <div>
        <Button disabled={theaters.length >= MAP_LIMITS.theaters} onClick={add}>
          <Plus size={18} /> Add a theater
        </Button>
      </div>
    </section>
  );
}
