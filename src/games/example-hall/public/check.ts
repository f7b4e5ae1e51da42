import { checkOwner, type HearingAction } from '../../../megagame/public/requests.ts';
import { type Action, type Ask, PHASES, type Reference } from './types.ts';

const ANSWERS: Record<Ask['type'], Action['type'][]> = {
  ready: ['ready'],
  gift: ['give'],
  plea: ['plead'],
  request: ['claim', 'grant', 'refuse'],
  console: ['announce', 'end-phase'],
  publish: ['publish'],
};

export function check(ask: Ask, action: Action, _reference: Reference, by?: string): string | undefined {
  if (!ANSWERS[ask.type].includes(action.type)) return 'That does not answer this decision.';
  if (ask.type === 'request') return checkOwner(ask.request, action as HearingAction, by);
  if (ask.type === 'gift' && action.type === 'give' && action.coins > ask.coins) return 'Your town has not that many.';
  const isHeld = ask.type === 'console' && PHASES[ask.phase].pace === 'held';
  return isHeld && action.type === 'end-phase' ? 'Publish the held result instead.' : undefined;
}
