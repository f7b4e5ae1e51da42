/** One sheet of a game's workbook, as its author declares it. */
export interface SheetNotes {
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

/** What a game's `paper/workbook.ts` exports. Without one, each list of records in its content gets a plain sheet. */
export interface WorkbookNotes {
  /** The notes on the Settings sheet, by dotted path. */
  settings?: Record<string, string>;
  sheets: SheetNotes[];
}
