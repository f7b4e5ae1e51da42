import { readWorkbook, writeWorkbook } from '../../src/organiser/files/xlsx.ts';

/** A workbook as it is saved after someone has edited it. */
export async function editWorkbook(bytes, edit) {
  const grids = await readWorkbook(bytes);
  const rows = (sheet) => grids.find(({ name }) => name === sheet).rows;
  edit({
    rows,
    add: (sheet, cells) => rows(sheet).push(rows(sheet)[1].map((heading) => cells[heading] ?? null)),
    set: (sheet, setting, value) =>
      rows(sheet)
        .find(([key]) => key === setting)
        .splice(1, 1, value),
  });
  return writeWorkbook(grids.map(({ name, rows: data }) => ({ sheet: name, data })));
}
