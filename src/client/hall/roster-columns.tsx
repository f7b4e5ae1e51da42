import { type ReactNode, useState } from 'react';
import { plural } from '../../engine/words.ts';
import { COLUMN_USES, type ColumnChoices, type ColumnUse, type RosterColumn } from '../../protocol/files.ts';
import { classes } from '../kit/classes.ts';
import { OptionList } from '../kit/controls.tsx';

/** With more columns than this, those that are not used are folded away. */
const MOST_UNFOLDED = 6;

interface ColumnsProps {
  columns: readonly RosterColumn[];
  chosen: ColumnChoices;
  onChange(chosen: ColumnChoices): void;
}

/** What each column of a roster was taken for, and a way to say otherwise. */
export function Columns({ columns, chosen, onChange }: ColumnsProps): ReactNode {
  // By the first reading, so that no column jumps away from under a finger.
  const [unused] = useState(() => {
    const named = columns.some(({ use }) => use.endsWith('name'));
    const folds = named && columns.length > MOST_UNFOLDED;
    return new Set(columns.flatMap(({ column, use }) => (folds && use === 'ignore' ? column : [])));
  });
  const fields = (folded: boolean): ReactNode => (
    <div className="roster-columns">
      {columns
        .filter(({ column }) => unused.has(column) === folded)
        .map(({ column, heading, sample, use }) => (
          <label key={column} className={classes((chosen[column] ?? use) === 'ignore' && 'is-unused')}>
            <strong className="muted">{column}</strong>
            <span>
              <bdi className="roster-heading ellipsis">{heading || 'No heading'}</bdi>
              <bdi className="muted ellipsis">{sample || 'Empty'}</bdi>
            </span>
            <select
              aria-label={`Column ${column}${heading && `: ${heading}`}`}
              value={chosen[column] ?? use}
              onChange={({ target }) => onChange({ ...chosen, [column]: target.value as ColumnUse })}
            >
              <OptionList of={Object.entries(COLUMN_USES)} />
            </select>
          </label>
        ))}
    </div>
  );
  return (
    <section className="roster-part" aria-label="Columns">
      <h3>What each column holds</h3>
      {fields(false)}
      {unused.size > 0 && (
        <details className="roster-unused">
          <summary>{plural(unused.size, 'other column')}</summary>
          {fields(true)}
        </details>
      )}
    </section>
  );
}
