import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeArchive } from './archive.ts';
import type { WholeMatch } from './store.ts';

/** A file that has been half written for this long was left by a server that was killed. */
const ABANDONED_MS = 3_600_000;

/** Where automatic backups are kept, as `CODE-ID/1.brink` and so on. They are numbered, since a clock may be wrong. */
export class BackupFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** Older ones go only after the new one has been read back. */
  async add(whole: WholeMatch, keep: number): Promise<void> {
    const folder = await this.#folderFor(whole);
    const names = await readdir(folder);
    const numbers = numbersIn(names);
    await writeArchive(join(folder, `${(numbers[0] ?? 0) + 1}.brink`), [whole]);
    for (const number of numbers.slice(keep - 1)) await rm(join(folder, `${number}.brink`), { force: true });
    for (const draft of names.filter((name) => name.endsWith('.partial')).map((name) => join(folder, name))) {
      const file = await stat(draft).catch(() => undefined);
      if (file && Date.now() - file.mtimeMs > ABANDONED_MS) await rm(draft, { force: true });
    }
  }

  /** Keeps a damaged match as it was found, for good, and gives the file's path. */
  async setAside(damaged: WholeMatch, mended: WholeMatch): Promise<string> {
    const folder = await this.#folderFor(mended);
    const names = await readdir(folder);
    const path = join(folder, `damaged-${(numbersIn(names, 'damaged-')[0] ?? 0) + 1}.brink`);
    await writeArchive(path, [damaged]);
    return path;
  }

  /** The backups of a match, by its id or else its code, newest first. */
  async filesOf(id: string, code: string): Promise<string[]> {
    const folders = await readdir(this.path).catch(() => []);
    const own = folders.find((name) => name.startsWith(`${code}-`) || name.endsWith(`-${id}`));
    if (own === undefined) return [];
    return numbersIn(await readdir(join(this.path, own))).map((number) => join(this.path, own, `${number}.brink`));
  }

  /** The matches that have any. */
  async ids(): Promise<string[]> {
    return (await readdir(this.path).catch(() => [])).map(idIn);
  }

  /** Removes all that is kept of these matches, with what was set aside. */
  async remove(ids: readonly string[]): Promise<void> {
    for (const name of await readdir(this.path).catch(() => [])) {
      if (ids.includes(idIn(name))) await rm(join(this.path, name), { recursive: true, force: true });
    }
  }

  async #folderFor({ match }: WholeMatch): Promise<string> {
    const folder = join(this.path, `${match.code}-${match.id}`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return folder;
  }
}

function idIn(folder: string): string {
  return folder.slice(folder.indexOf('-') + 1);
}

/** Highest first. */
function numbersIn(names: readonly string[], prefix = ''): number[] {
  const numbered = new RegExp(`^${prefix}(\\d+)\\.brink$`);
  return names.flatMap((name) => numbered.exec(name)?.slice(1).map(Number) ?? []).sort((a, b) => b - a);
}
