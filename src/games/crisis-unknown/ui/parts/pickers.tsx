import type { ReactNode } from 'react';
import { cityOf, masterOf } from '../../public/board.ts';
import { get, idsOf } from '../../public/lookup.ts';
import { targetOptions } from '../../public/targets.ts';
import { theaterName, theatersOf } from '../../public/theaters.ts';
import type { TargetKind, Targets } from '../../public/vocabulary.ts';
import { TARGET_NAMES } from '../../public/vocabulary.ts';
import { useFacts } from './facts.tsx';
import { TeamBadge } from './team.tsx';

interface PickerProps {
  label: string;
  options: readonly string[];
  value: string | null | undefined;
  onChange(id: string): void;
  /** A few words under an option. */
  note?(id: string): ReactNode;
}

type TilesProps = PickerProps & { children(id: string): ReactNode };

/** One of several things, as tiles. */
export function Picker({ label, options, value, onChange, note, children }: TilesProps): ReactNode {
  return (
    <fieldset className="cu-picker">
      <legend className="eyebrow">{label}</legend>
      {options.map((id) => (
        <button key={id} type="button" className="cu-tile" aria-pressed={id === value} onClick={() => onChange(id)}>
          {children(id)}
          {note && <small>{note(id)}</small>}
        </button>
      ))}
    </fieldset>
  );
}

export function TeamPicker(props: PickerProps): ReactNode {
  return <Picker {...props}>{(team) => <TeamBadge team={team} />}</Picker>;
}

/** A city's name, and the emblem of its master. */
export function CityBadge({ city }: { city: string }): ReactNode {
  const { board, names } = useFacts();
  const master = masterOf(cityOf(board, city));
  return (
    <span className="mg-spread">
      {names.city(city)} {master && <TeamBadge team={master} short />}
    </span>
  );
}

/** Cities by theater. */
export function CityPicker({ options, ...props }: Omit<PickerProps, 'label'>): ReactNode {
  const { reference } = useFacts();
  return idsOf(theatersOf(reference)).map((theater) => {
    const here = options.filter(
      (city) => get(reference.regions, get(reference.cities, city).region).theater === theater,
    );
    if (here.length === 0) return null;
    return (
      <Picker key={theater} {...props} label={theaterName(reference, theater)} options={here}>
        {(city) => <CityBadge city={city} />}
      </Picker>
    );
  });
}

interface TargetPickerProps {
  kinds: readonly TargetKind[];
  targets: Targets;
  onChange(targets: Targets): void;
  /** The legal aims, when not all are. */
  aims?: readonly Targets[];
}

/** One choice for each kind of target that a card, resolution or operation takes. */
export function TargetPicker({ kinds, targets, onChange, aims }: TargetPickerProps): ReactNode {
  const { board, reference, names, say } = useFacts();
  return kinds.map((kind) => {
    const props = {
      options: targetOptions(kind, board, reference).filter((id) => aims?.some((aim) => aim[kind] === id) ?? true),
      value: targets[kind],
      onChange: (id: string) => onChange({ ...targets, [kind]: id }),
    };
    if (kind === 'city') return <CityPicker key={kind} {...props} />;
    if (kind !== 'market') return <TeamPicker key={kind} {...props} label={say`Choose a ${TARGET_NAMES[kind]}`} />;
    return (
      <Picker key={kind} {...props} label="Choose a market">
        {names.market}
      </Picker>
    );
  });
}
