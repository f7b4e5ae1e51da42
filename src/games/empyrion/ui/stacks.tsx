import type { ReactNode } from 'react';
import { REPEATS } from '../../../client/kit/gestures.ts';
import { type Mark, Marks } from '../../../client/kit/marks.tsx';
import { RESOURCE_NAMES, RESOURCES, type Resource, type Stock } from '../public/resources.ts';
import { CardButton, ResourceCard } from './cards.tsx';

interface StacksProps {
  label: string;
  stock: Stock;
  /** What a tap does, as in "Take". With one, an empty stack cannot be tapped. */
  verb?: string;
  lit?: boolean;
  /** A tap only chooses, and several of a kind may be wanted. */
  repeats?: boolean;
  marks?(resource: Resource): Mark[];
  onPick(resource: Resource): void;
}

/** Resources sorted into five stacks. */
export function Stacks({ label, stock, verb, lit, repeats, marks, onPick }: StacksProps): ReactNode {
  return (
    <ul className="plain-list em-five em-stacks" aria-label={label}>
      {RESOURCES.map((resource) => {
        const [held, name] = [stock[resource], RESOURCE_NAMES[resource]];
        return (
          <li key={resource}>
            <CardButton
              dark={held === 0}
              stack={held > 1}
              lit={lit && held > 0}
              aria-label={verb ? `${verb} ${name}, of ${held}` : `${held} ${name}`}
              disabled={verb !== undefined && held === 0}
              onClick={() => onPick(resource)}
              {...(repeats && REPEATS)}
            >
              <ResourceCard resource={resource} />
              <span className="em-tally">{held}</span>
              {marks && <Marks className="em-marks" marks={marks(resource)} />}
            </CardButton>
          </li>
        );
      })}
    </ul>
  );
}
