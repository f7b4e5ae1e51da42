import type { Actor } from '../../../../engine/types.ts';
import { fileRequest } from '../../../../megagame/requests.ts';
import { aid, applyEffects } from '../../effects/apply.ts';
import { post, postCapital, postMilitary, postStability } from '../../ledger.ts';
import type { ActionOf } from '../../public/actions.ts';
import type { Cause } from '../../public/causes.ts';
import { get, remove } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import { isWordsAlone } from '../../public/reference.ts';
import type { NationId, TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';

export function playCard(turn: Turn, team: TeamId, { card, targets }: ActionOf<'play-card'>, actor: Actor): void {
  const played = get(turn.scenario.events, card);
  const { title, text, effects } = played;
  remove(officeOf(turn.state, team).goods.events, card);
  turn.emit({ type: 'card', team, card, targets });
  if (!isWordsAlone(played)) applyEffects(turn, effects, { ...targets, self: team }, { id: 'card', text: title });
  else
    fileRequest(turn, actor, {
      kind: 'card',
      team,
      title,
      text,
      stake: null,
      card: { id: card, targets: { ...targets } },
    });
}

export function playBacking(turn: Turn, team: TeamId, { use }: ActionOf<'play-backing'>): void {
  const { board } = turn;
  post(turn, { type: 'backing', team, backing: use.backing }, -1, { id: 'played' });
  turn.emit({ type: 'backing', team, use });
  switch (use.backing) {
    case 'political':
      post(turn, { type: 'standing', team: use.nation, field: 'votes' }, 1, { id: 'political-backing' });
      break;
    case 'media': {
      const swing = inForce(board, 'mediaSwing', team);
      postStability(turn, use.nation, use.direction === 'up' ? swing : -swing, { id: 'media-backing' });
      break;
    }
    case 'business':
      postCapital(turn, team, inForce(board, 'businessCapital', team), { id: 'business-backing' });
      break;
    case 'expert':
      if (use.venture) post(turn, { type: 'venture', ...use.venture }, 1, { id: 'expert-backing' });
      else aid(turn, team, 'partnerships', 1, { id: 'expert-backing' });
  }
}

export function spendSupport(turn: Turn, team: NationId, { on, amount }: ActionOf<'spend-support'>): void {
  const cause: Cause = { id: 'support-cards' };
  post(turn, { type: 'goods', team, field: 'supportCards' }, -amount, { id: 'spent-in-play' });
  if (on === 'orders') postMilitary(turn, team, amount, cause);
  else post(turn, { type: 'operations', team, area: on }, amount, cause);
}
