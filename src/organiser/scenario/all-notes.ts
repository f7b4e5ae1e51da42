import type { WorkbookNotes } from './notes.ts';

const NOTES = import.meta.glob<WorkbookNotes>('../../games/*/paper/workbook.ts', { eager: true });

export function notesOf(game: string): WorkbookNotes | undefined {
  return NOTES[`../../games/${game}/paper/workbook.ts`];
}
