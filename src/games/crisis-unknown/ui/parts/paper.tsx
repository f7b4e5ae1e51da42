import type { ReactNode } from 'react';

interface RowsProps {
  title: string;
  columns: readonly string[];
  /** The first cell of each is its heading. */
  rows: readonly (readonly ReactNode[])[];
  /** What is said when there are none. */
  empty?: string;
}

/** A titled table in plain markup, which reads as well printed or saved as on screen. */
export function Rows({ title, columns, rows, empty = 'None.' }: RowsProps): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p>{empty}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([heading, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{heading}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
