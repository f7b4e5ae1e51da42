import { expect } from 'vitest';

export async function reportOf(script, token = script.hostToken) {
  const { json } = await script.get(token, '/report.json');
  expect(json.error).toBeUndefined();
  return json;
}

/** By name, and then by the title of each column. */
export async function rowsOf(script) {
  const { columns, people } = await reportOf(script);
  const rowOf = (figures) => Object.fromEntries(columns.map(({ title }, index) => [title, figures[index]]));
  return Object.fromEntries(people.map(({ name, figures }) => [name, rowOf(figures)]));
}

export async function fileOf({ server, id, hostToken }, format) {
  const headers = { authorization: `Bearer ${hostToken}` };
  const response = await fetch(`${server.url}/api/matches/${id}/report.${format}`, { headers });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}
