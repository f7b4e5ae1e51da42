import { isObject } from '../../engine/json.ts';
import { watchStored, writeStored } from '../kit/storage.ts';
import { eraseDraft, type Label, readDraft, readLabels, writeDraft } from './shelf.ts';

const MOST_STEPS = 200;
/** A pause this long ends a gesture. */
const GESTURE_MS = 2000;
const FORKED =
  'Another tab changed this scenario at the same time. Nothing is lost: this tab now works on a copy, and the studio lists both.';

export interface DraftState {
  label: Label;
  content: unknown;
  canUndo: boolean;
  canRedo: boolean;
  saving: 'saved' | 'saving' | 'full' | 'refused';
}

/** The content as it was before a change, and the page on which the change was made. */
interface Step {
  content: unknown;
  page: string | undefined;
}

/** Those that this tab has opened. They outlast their editors, with their steps to undo and whatever could not be stored. */
const open = new Map<string, Draft>();

/** A scenario that is being written. Each change is stored at once, and never over another tab's. */
export class Draft {
  state: DraftState;
  readonly #watchers = new Set<() => void>();
  readonly #past: Step[] = [];
  #future: Step[] = [];
  #gesture: { name: string; at: number } | undefined;
  #isDirty = false;
  #writing: Promise<void> | undefined;

  constructor(label: Label, content: unknown) {
    this.state = { label, content, canUndo: false, canRedo: false, saving: 'saved' };
    open.set(label.id, this);
    watchStored(() => void this.#catchUp());
    addEventListener('beforeunload', (leaving) => {
      if (this.state.saving !== 'saved' && open.get(this.state.label.id) === this) leaving.preventDefault();
    });
  }

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  /** A run of changes with one `gesture` is undone as one. */
  change(content: unknown, page: string, gesture?: string): void {
    if (content === this.state.content) return;
    const at = performance.now();
    const goesOn = gesture !== undefined && this.#gesture?.name === gesture && at - this.#gesture.at < GESTURE_MS;
    this.#gesture = gesture === undefined ? undefined : { name: gesture, at };
    if (!goesOn) this.#remember(page);
    this.#keep({ content });
  }

  /** Makes a change that belongs to the last, and is undone with it. */
  amend(content: unknown): void {
    if (content !== this.state.content) this.#keep({ content });
  }

  /** Each gives the page on which its change shows. */
  undo(): string | undefined {
    return this.#move(this.#past, this.#future);
  }

  redo(): string | undefined {
    return this.#move(this.#future, this.#past);
  }

  setNotes(notes: string[]): void {
    this.#keep({ label: { ...this.state.label, notes } });
  }

  /** Resolves when all is stored, or the browser has refused it. */
  save(): Promise<void> {
    this.#isDirty = true;
    this.#writing ??= this.#write();
    return this.#writing;
  }

  #remember(page: string | undefined): void {
    if (this.#past.push({ content: this.state.content, page }) > MOST_STEPS) this.#past.shift();
    this.#future = [];
  }

  #move(from: Step[], to: Step[]): string | undefined {
    const step = from.pop();
    if (!step) return undefined;
    to.push({ content: this.state.content, page: step.page });
    this.#gesture = undefined;
    this.#keep({ content: step.content });
    return step.page;
  }

  #keep(changes: Partial<DraftState>): void {
    this.#show({ ...changes, ...(this.state.saving === 'saved' && { saving: 'saving' }) });
    void this.save();
  }

  #show(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes, canUndo: this.#past.length > 0, canRedo: this.#future.length > 0 };
    for (const watcher of this.#watchers) watcher();
  }

  async #write(): Promise<void> {
    try {
      while (this.#isDirty) {
        this.#isDirty = false;
        const { label, content } = this.state;
        const stamp = { title: titleOf(content) || label.title, savedAt: Date.now(), revision: label.revision + 1 };
        if (await writeDraft({ ...label, ...stamp }, content)) this.#show({ label: { ...this.state.label, ...stamp } });
        else this.#fork();
      }
      this.#show({ saving: 'saved' });
      // This wakes the other tabs.
      writeStored('studio-saved', `${this.state.label.id} ${this.state.label.revision}`);
    } catch (error) {
      this.#show({ saving: (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'refused' });
    } finally {
      this.#writing = undefined;
    }
  }

  #fork(): void {
    const { label } = this.state;
    const id = newId();
    open.delete(label.id);
    open.set(id, this);
    this.#isDirty = true;
    this.#show({ label: { ...label, id, revision: 0, notes: [...label.notes, FORKED] } });
  }

  /** Takes up another tab's work, as a step that can be undone, unless this one has work of its own to store. */
  async #catchUp(): Promise<void> {
    const before = this.state;
    if (before.saving !== 'saved') return;
    const newer = await readDraft(before.label.id, before.label.revision).catch(() => undefined);
    if (!newer || this.state.saving !== 'saved' || newer.label.revision <= this.state.label.revision) return;
    if (this.#gesture?.name !== 'another tab') this.#remember(undefined);
    this.#gesture = { name: 'another tab', at: 0 };
    this.#show(newer);
  }
}

export async function createDraft(game: string, title: string, content: unknown, notes: string[] = []): Promise<Draft> {
  const label = { id: newId(), game, title: titleOf(content) || title, savedAt: Date.now(), revision: 0, notes };
  const draft = new Draft(label, content);
  await draft.save();
  return draft;
}

export async function openDraft(id: string): Promise<Draft> {
  const stored = open.has(id) ? undefined : await readDraft(id).catch(() => undefined);
  const draft = open.get(id) ?? (stored && new Draft(stored.label, stored.content));
  if (!draft) throw new Error('This browser does not have that scenario. A draft stays in the browser that made it.');
  return draft;
}

/** The latest first. */
export async function listDrafts(): Promise<Label[]> {
  const unstored = [...open.values()].flatMap(({ state }) => (state.saving === 'saved' ? [] : state.label));
  const labels = [...(await readLabels().catch(() => [])), ...unstored];
  return [...new Map(labels.map((label) => [label.id, label])).values()].sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteDraft(id: string): Promise<void> {
  const wasNeverStored = open.get(id)?.state.label.revision === 0;
  if (!wasNeverStored) await eraseDraft(id);
  open.delete(id);
}

function titleOf(content: unknown): string {
  return isObject(content) && typeof content.title === 'string' ? content.title.trim() : '';
}

function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join('');
}
