import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Step } from '../../../../client/kit/coaching.ts';
import type { Desk } from '../../../../client/kit/contract.ts';
import type { Ask } from '../../public/actions.ts';
import type { Board } from '../../public/board.ts';
import type { Duty } from '../../public/duties.ts';
import type { Event } from '../../public/events.ts';
import type { Reference } from '../../public/reference.ts';
import type { Wording } from '../../public/say.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Role } from '../../roles.ts';
import type { Props } from './seat.tsx';

/** All that the frame knows of a module's screens. Each `modules/<name>/ui/index.tsx` exports one. */
export interface ModuleUi {
  tabs?: readonly Tab[];
  /** Its section of the rules page, which is printed too. */
  Rules: ComponentType<RulesProps>;
  /** What of it the phase still waits for, as in "the map". */
  waitingFor?(board: Board): string | false;
  /** What a player would miss by being ready now, that none of their open decisions shows. */
  stillToCome?(props: Props): string | false;
  /** A line above whichever tab a player is on. */
  Alert?: ComponentType;
  /** Laid over whichever tab a player is on. */
  Overlay?: ComponentType;
  /** Fetched only for the console and the projector. */
  loadConsole?(): Promise<ModuleConsole>;
}

export interface RulesProps {
  reference: Reference;
}

/** Things are shown in the order of their modules, unless this says otherwise: the lowest first, and 0 if left out. */
interface Ordered {
  order?: number;
}

export interface Tab extends Ordered {
  id: string;
  label: Wording;
  Icon: LucideIcon;
  /** The World tab has none: it holds other tabs. */
  Screen?: ComponentType;
  /** Who has it: a team `planning`, a `team` in any round, anyone under `world`, the `press`, or anyone, `last` of all. */
  place?: 'planning' | 'team' | 'press' | 'world' | 'last';
  when?(board: Board): boolean;
  /** Whether it has a tab of its own in a replay with every secret open. */
  inReplay?: boolean;
  post?: PostTab;
  /** How a player with several roles is led through it. A post or a `planning` tab is a step of theirs without this. */
  step?: TabStep;
  /** The decisions that call a player to it from another tab. */
  questions?: Partial<Record<Ask['type'], Question>>;
  /** The number on its button, and what that counts. */
  badge?(props: Props): { amount: number; of: string };
}

/** Makes a tab the post of some role. */
interface PostTab {
  /** That role's main decision. */
  decision: Ask['type'];
  /** Whether its work is done while the teams plan, so that it comes first then. */
  early?: boolean;
  /** What the coach says as that role is practised. */
  lesson(table: Props, role: Role): Step<CrisisUnknownPublic>[];
}

interface TabStep extends Ordered {
  /** The duty that is done there, if it is no role's post. */
  duty?: Duty;
  /** Nothing if it is no step of this phase. Without this, a post is open until its role has nothing unspent. */
  progress?(props: Props): Progress | undefined;
}

/** How far a player has got with a step, when no question waits for them there. */
export interface Progress {
  /** They may move on from one that is `open`, and should stay at one `under-way`. One that is `waiting` will call them. */
  state: 'open' | 'under-way' | 'waiting' | 'done';
  note: string;
}

export interface Question {
  title: Wording;
  /** The title, when it is a facilitator who is asked. */
  toFacilitator?: Wording;
  /** What happens when time runs out. */
  otherwise: string;
}

/** A module's parts of the console and the projector. */
export interface ModuleConsole {
  /** On the Now desk during Play: in one of three columns, or across the page below them. */
  glance?: Partial<Record<'left' | 'middle' | 'right' | 'below', ComponentType>>;
  /** What must be seen to before a held result is published, shown above it. */
  Prelude?: ComponentType;
  /** At the foot of the Now desk, in any phase. */
  Summary?: ComponentType;
  /** On the Rulings desk, with how many things wait to be entered in it. */
  form?: Ordered & { column: 'left' | 'right'; Form: ComponentType; waiting?(props: Props): number };
  /** Decisions that wait on the Queue desk, above the requests. */
  urgent?: { decision: Ask['type']; Cards: ComponentType };
  /** A desk of its own. */
  desk?: Pick<Desk<CrisisUnknownPublic>, 'title' | 'when' | 'waiting'> & { Panel: ComponentType<ConsoleProps> };
  scene?: Scene;
  /** Laid over the projector's scenes. */
  Overlay?: ComponentType;
}

export interface ConsoleProps {
  modules: readonly ModuleConsole[];
}

export interface Scene extends Ordered {
  /** The event that brings it on out of turn, unless another scene is held. */
  cue?: Event['type'];
  title: Wording;
  Scene: ComponentType;
  when?(board: Board): boolean;
}

export function inOrder<Item extends Ordered>(items: readonly Item[]): Item[] {
  return items.toSorted((one, other) => (one.order ?? 0) - (other.order ?? 0));
}

/** Draws those that there are. */
export function Each({ of }: { of: readonly (ComponentType | undefined)[] }): ReactNode {
  return of.map((Part, index) => Part && <Part key={index} />);
}
