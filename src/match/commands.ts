import type { CommandOf, TableCommand } from '../protocol/requests.ts';
import type { Viewer } from './access.ts';
import { chat } from './chat.ts';
import { extend, pause, resume } from './clocks.ts';
import type { Draft } from './draft.ts';
import { enrol, merge, move, repair, setDevice, setHall } from './hall/check-in.ts';
import { go, setVoice } from './hall/rooms.ts';
import { dismiss } from './hall/staff.ts';
import { reclaim, resize, setBot, sit, start, vacate } from './seating.ts';

/** The commands that need nothing from the store. */
type Simple = Exclude<TableCommand['type'], 'rematch' | 'rewind'>;

type Handler<Type extends Simple> = (draft: Draft, viewer: Viewer, command: CommandOf<Type>) => void;

const HANDLERS: { [Type in Simple]: Handler<Type> } = {
  start,
  resize,
  'set-bot': setBot,
  vacate,
  sit,
  reclaim,
  chat,
  go,
  pause,
  resume,
  extend,
  'set-hall': setHall,
  'set-voice': setVoice,
  enrol,
  merge,
  move,
  'set-device': setDevice,
  repair,
  dismiss,
};

export function carryOut(draft: Draft, viewer: Viewer, command: CommandOf<Simple>): void {
  (HANDLERS[command.type] as Handler<Simple>)(draft, viewer, command);
}
