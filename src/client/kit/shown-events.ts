import { makeReport } from './report.ts';

const shown = makeReport<number>();

/** For a table that acts events out one at a time: how many it has got through, so that the log spoils nothing. */
export const useReportShown: (events: number) => void = shown.useReport;

/** How many events the table has shown, unless it shows them all as they come. */
export const useShownEvents: () => number | undefined = shown.useValue;
