import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../../client/kit/button.tsx';
import { OptionList, Stepper } from '../../../../../../client/kit/controls.tsx';
import { Confirm, Sheet } from '../../../../../../client/kit/sheet.tsx';
import { at, count } from '../../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../../engine/words.ts';
import type { Reference, Region } from '../../../../public/reference.ts';
import { theatersOf } from '../../../../public/theaters.ts';
import { distance } from '../surface.ts';
import { type Edit, hangingOn, withoutRegion, withoutTheater } from './edits.ts';
import { fewestRegions, laidOut, usualRegions } from './layout.ts';

const MOST_LAID_OUT = 60;
const MOST_NAMED = 6;

interface QuestionProps {
  content: Reference;
  onEdit(edit: Edit): void;
  onClose(): void;
}

export function LayOutSheet({ content, onEdit, onClose }: QuestionProps): ReactNode {
  const fewest = fewestRegions(content);
  const [amount, setAmount] = useState(usualRegions(content));
  const layOut = (): void => {
    onEdit((now) => (now.mapPicture ? laidOut(now, now.mapPicture, amount) : now));
    onClose();
  };
  return (
    <Sheet title="Lay out new regions?" onClose={onClose} stacked>
      <p>
        You get a linked map with seas, homelands, cities and markets that is ready to play. Drag them into place and
        rename them. Cards and objectives move to the new places, though their words stay as they are.
      </p>
      <div className="spread">
        Regions <Stepper label="Regions" value={amount} min={fewest} max={MOST_LAID_OUT} onChange={setAmount} />
      </div>
      <div className="actions">
        <Button onClick={onClose}>Keep the {content.regions.length} that I have</Button>
        <Button tone="primary" onClick={layOut}>
          Lay out {amount} regions
        </Button>
      </div>
    </Sheet>
  );
}

/** The regions that could take its place, nearest first. */
export function heirsOf({ regions }: Reference, { id, terrain, anchor }: Region): Region[] {
  return regions
    .filter((other) => other.id !== id && other.terrain === terrain)
    .toSorted((one, other) => distance(one.anchor, anchor) - distance(other.anchor, anchor));
}

export function RemoveRegionSheet({ content, index, onEdit, onClose }: QuestionProps & { index: number }): ReactNode {
  const region = at(content.regions, index);
  const heirs = heirsOf(content, region);
  const [heir, setHeir] = useState(heirs[0]?.id);
  const names = hangingOn(content, region.id);
  const some = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  const [own, theirs] = [region.id, heir].map((id) => content.cities.find((city) => city.region === id));
  const hanging = names.length > 0 && (
    <p>
      {listed(some)} {names.length > 1 ? 'depend' : 'depends'} on it.
    </p>
  );
  if (heir === undefined) {
    return (
      <Sheet title={`${region.name} cannot go yet`} onClose={onClose} stacked>
        {hanging}
        <p>It is the only {region.terrain}. Add another to take its place.</p>
      </Sheet>
    );
  }
  return (
    <Confirm
      title={`Remove ${region.name}?`}
      verb="Remove"
      onClose={onClose}
      onConfirm={() => onEdit((now) => withoutRegion(now, region.id, heir))}
    >
      <div className="stack">
        {hanging}
        <HeirMenu choices={heirs} value={heir} onChange={setHeir} />
        {own && <p>{theirs ? `${own.name} goes, and ${theirs.name} takes its place.` : `${own.name} moves there.`}</p>}
      </div>
    </Confirm>
  );
}

export function RemoveTheaterSheet({ content, index, onEdit, onClose }: QuestionProps & { index: number }): ReactNode {
  const { id, name } = at(theatersOf(content), index);
  const heirs = theatersOf(content).filter((_, which) => which !== index);
  const [heir, setHeir] = useState(at(heirs, 0).id);
  const within = (places: readonly { theater: string }[]): number => count(places, ({ theater }) => theater === id);
  return (
    <Confirm
      title={`Remove ${name}?`}
      verb="Remove"
      onClose={onClose}
      onConfirm={() => onEdit((now) => withoutTheater(now, id, heir))}
    >
      <div className="stack">
        <p>
          It has {plural(within(content.regions), 'region')} and {plural(within(content.markets), 'market')}.
        </p>
        <HeirMenu choices={heirs} value={heir} onChange={setHeir} />
      </div>
    </Confirm>
  );
}

interface HeirMenuProps {
  choices: readonly { id: string; name: string }[];
  value: string;
  onChange(id: string): void;
}

function HeirMenu({ choices, value, onChange }: HeirMenuProps): ReactNode {
  return (
    <label className="field">
      <span>In its place</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <OptionList of={choices.map(({ id, name }) => [id, name])} />
      </select>
    </label>
  );
}
