import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { reasonOf } from '../store/store.ts';

/** Later folders go on top of earlier ones. */
const LAYERS = ['../web', '../site'].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));
/** Lists what was written, so that the next run removes that and nothing else. */
const RECORD = 'brink-site.json';
/** These name all the rest, so they go last, and a host that is serving the folder never has half a site. */
const LAST = ['index.html', 'service-worker.js'];
/** What a web host's own folder may hold before there is a site in it. */
const HARMLESS = /^(\..*|CNAME|README(\..*)?|LICEN[CS]E(\..*)?)$/i;

export function siteCommand(): Command {
  return new Command('site')
    .description('write a static site that plays on one device, with no server')
    .argument('<folder>', 'an empty one, or one that holds an earlier site')
    .action(writeSite);
}

async function writeSite(folder: string): Promise<void> {
  const files = await siteFiles();
  try {
    await mkdir(folder, { recursive: true });
    const earlier = await earlierFiles(folder);
    const record = (names: Iterable<string>): Promise<void> =>
      writeFile(join(folder, RECORD), JSON.stringify([...new Set(names)]));
    await record([...earlier, ...files.keys()]);
    for (const [name, source] of [...files].sort(([one], [other]) => LAST.indexOf(one) - LAST.indexOf(other))) {
      const draft = join(folder, `${name}.partial`);
      await cp(source, draft);
      await rename(draft, join(folder, name));
    }
    for (const name of earlier) if (!files.has(name)) await rm(join(folder, name), { force: true });
    await record(files.keys());
  } catch (error) {
    throw new Error(`Cannot write the site to ${folder}: ${reasonOf(error)}`);
  }
  console.log(
    `Wrote the site to ${folder}. Publish that folder on any static host, on HTTPS so that it works offline.`,
  );
}

/** Where each comes from, by its name in the site. A static host compresses for itself. */
async function siteFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const layer of LAYERS) {
    for (const name of await readdir(layer, { recursive: true })) {
      if (name.includes('.') && !name.endsWith('.gz')) files.set(name.replaceAll(sep, '/'), join(layer, name));
    }
  }
  return files;
}

async function earlierFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  if (names.includes(RECORD)) {
    const listed: string[] = JSON.parse(await readFile(join(folder, RECORD), 'utf8'));
    return listed.filter((name) => /^(assets\/)?\w[\w.-]*$/.test(name));
  }
  const other = names.find((name) => !HARMLESS.test(name));
  if (other !== undefined) throw new Error(`it holds other files, such as ${other}. Choose an empty folder.`);
  return [];
}
