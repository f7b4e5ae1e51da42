import type { CommandOf, TableCommand } from '../protocol/requests.ts';
import type { Caller } from './access.ts';
import { chat } from './chat.ts';
import { extend, pause, resume, setSchedule } from './clocks.ts';
import { bringInTeam, enrol, merge, move, repair, setDevice, setHall, strikeOff } from './hall/check-in.ts';
import { go, setVoice } from './hall/rooms.ts';
import { setBreak } from './hall/sittings.ts';
import { dismiss } from './hall/staff.ts';
import { hold } from './held-moves.ts';
import { sit } from './joining.ts';
import { admit, turnAway } from './people/admissions.ts';
import { setHost } from './people/hosting.ts';
import { renewLink } from './people/links.ts';
import { rename } from './people/names.ts';
import { replan } from './plans/head-count.ts';
import { reclaim, resize, setBot, setBots, start, vacate } from './seating.ts';
import { setQuestion, writeMemo } from './teaching/memos.ts';
import { mute, requireVoice, requireVoiceFor } from './teaching/muting.ts';
import { removePost } from './teaching/removal.ts';
import type { Transaction } from './transaction.ts';

/** The commands that need nothing but the record. */
type Simple = Exclude<TableCommand['type'], 'rematch' | 'rewind' | 'remove-line'>;

type Handler<Type extends Simple> = (tx: Transaction, caller: Caller, command: CommandOf<Type>) => void;

const HANDLERS: { [Type in Simple]: Handler<Type> } = {
  start,
  resize,
  replan,
  'set-bot': setBot,
  'set-bots': setBots,
  vacate,
  sit,
  reclaim,
  chat,
  go,
  pause,
  resume,
  extend,
  'set-break': setBreak,
  'set-schedule': setSchedule,
  'set-hall': setHall,
  'set-voice': setVoice,
  enrol,
  merge,
  move,
  'set-device': setDevice,
  repair,
  'bring-in': bringInTeam,
  'strike-off': strikeOff,
  dismiss,
  'set-host': setHost,
  draft: hold,
  admit,
  'turn-away': turnAway,
  rename,
  'renew-link': renewLink,
  'set-question': setQuestion,
  memo: writeMemo,
  mute,
  'remove-post': removePost,
};

export function carryOut(tx: Transaction, caller: Caller, command: CommandOf<Simple>): void {
  if (command.type === 'rename') requireVoice(caller);
  if (command.type === 'draft') requireVoiceFor(tx.ruleset.game, caller, command.action);
  (HANDLERS[command.type] as Handler<Simple>)(tx, caller, command);
}
