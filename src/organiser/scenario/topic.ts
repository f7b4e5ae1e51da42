/** One sheet of a game's workbook, as its author declares it. */
export interface Topic {
  name: string;
  /** A dotted path in the content. A star stands for each item of a list, as in `crises.*.fronts`. */
  path: string;
  about: string;
  /** By column, or on a sheet of single values by row. */
  notes?: Record<string, string>;
  /** The heading of the first column, on a sheet whose path has a star. */
  owner?: string;
  /** The heading of the only column, on a sheet whose items have no parts. */
  item?: string;
}
