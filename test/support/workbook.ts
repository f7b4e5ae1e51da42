import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { columnName } from '../../src/organiser/files/grid.ts';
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

const SPREADSHEET = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/**
 * A workbook as a program writes it. A cell is text, or `{ xml }` for what follows its place in its tag. A sheet may be
 * `hidden`, and have `hiddenRows` and `hiddenColumns` (from 1) and `merges` (as "A1:B2").
 */
export function rawWorkbook(sheets, { settings = '', edit = (xml) => xml } = {}) {
  const cell = (value, place) =>
    value ? `<c r="${place}"${value.xml ?? ` t="inlineStr"><is><t>${value}</t></is>`}</c>` : '';
  const sheetXml = ({ rows, hiddenRows = [], hiddenColumns = [], merges = [] }) => {
    const data = rows.map((row, index) => {
      const cells = row.map((value, column) => cell(value, `${columnName(column)}${index + 1}`));
      return `<row r="${index + 1}"${hiddenRows.includes(index + 1) ? ' hidden="1"' : ''}>${cells.join('')}</row>`;
    });
    const columns = hiddenColumns.map((column) => `<col min="${column}" max="${column}" hidden="true"/>`);
    const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`);
    return `<worksheet xmlns="${SPREADSHEET}"><cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData><mergeCells>${merged.join('')}</mergeCells></worksheet>`;
  };
  const entries = sheets.map(
    ({ name = 'List', hidden }, id) =>
      `<sheet name="${name}" sheetId="${id + 1}"${hidden ? ' state="hidden"' : ''} r:id="r${id}"/>`,
  );
  const links = sheets.map(
    (_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONS}"><sheets>${entries.join('')}</sheets>${settings}</workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...sheets.map((sheet, id) => [`xl/worksheets/sheet${id}.xml`, edit(sheetXml(sheet))]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

/** A workbook with the XML of each part changed. */
export function patchWorkbook(bytes, patch) {
  const parts = Object.entries(unzipSync(bytes));
  const patched = parts.map(([path, part]) => [path, strToU8(patch(strFromU8(part), path))]);
  return zipSync(Object.fromEntries(patched), { level: 0 });
}
