import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { RESOURCE_NAMES, RESOURCES, type Resource, type Stock } from '../public/resources.ts';
import { ResourceCard } from './cards.tsx';

interface StacksProps {
  label: string;
  stock: Stock;
  /** What a tap does, as in "Take". With one, an empty stack cannot be tapped. */
  verb?: string;
  lit?: boolean;
  onPick(resource: Resource): void;
}

/** Resources sorted into five stacks. */
export function Stacks({ label, stock, verb, lit, onPick }: StacksProps): ReactNode {
  return (
    <ul className="plain-list em-five em-stacks" aria-label={label}>
      {RESOURCES.map((resource) => {
        const [held, name] = [stock[resource], RESOURCE_NAMES[resource]];
        return (
          <li key={resource}>
            <button
              type="button"
              className={classes(
                'em-piece',
                held === 0 && 'is-dark',
                held > 1 && 'is-stack',
                lit && held > 0 && 'is-lit',
              )}
              aria-label={verb ? `${verb} ${name}, of ${held}` : `${held} ${name}`}
              disabled={verb !== undefined && held === 0}
              onClick={() => onPick(resource)}
            >
              <ResourceCard resource={resource} />
              <span className="em-tally">{held}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
