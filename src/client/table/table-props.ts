import { useCallback, useMemo } from 'react';
import type { Actor, PublicTypes, Seat, View } from '../../engine/types.ts';
import { isolated } from '../../engine/words.ts';
import { gameId, publicId } from '../../protocol/decision-ids.ts';
import { type Asked, HOST_NAME } from '../../protocol/messages.ts';
import type { TableProps } from '../kit/contract.ts';
import type { TableSession } from './session.ts';

const NO_DECISIONS: Asked[] = [];

/** What a game's screens get for one of this viewer's roles. A slice keeps its identity until it changes. */
export function useTableProps(
  { parts, events, unanswered, drafts, connection }: TableSession,
  actor: Actor | undefined,
  recentFrom = events.length,
): TableProps<PublicTypes> {
  const { seats, outcome, rewinds } = parts.table;
  const { actors } = parts.you;
  const seat = actor === 'facilitator' ? undefined : actor;
  const team = seat === undefined ? undefined : (parts[`team:${seats[seat]?.team?.id}`] ?? undefined);
  const own = seat === undefined ? undefined : parts[`seat:${seat}`];
  const facilitator = actor === 'facilitator' ? parts.facilitator : undefined;
  const held = seat === undefined ? undefined : parts[`drafts:${seat}`];
  return {
    drafted: useCallback(
      <Form>(decision: string | undefined) => {
        const known = [...(held ?? []), ...drafts.filter((unsaved) => unsaved.seat === seat)];
        return (known.findLast((one) => gameId(one.decision) === gameId(decision ?? ''))?.form ?? undefined) as
          | Form
          | undefined;
      },
      [held, drafts, seat],
    ),
    draft: useCallback(
      (decision: string, form?: unknown, action?: unknown) =>
        seat !== undefined &&
        connection.command({ type: 'draft', seat, decision: publicId({ rewinds }, gameId(decision)), form, action }),
      [connection, seat, rewinds],
    ),
    view: useMemo(
      (): View => ({ public: parts.public, team, seat: own, facilitator }),
      [parts.public, team, own, facilitator],
    ),
    reference: parts.reference,
    events,
    recent: useMemo(() => events.slice(recentFrom), [events, recentFrom]),
    actor,
    seat,
    seats,
    facilitatorName: parts.you.self?.name ?? HOST_NAME,
    online: parts.presence.online,
    decisions: parts[`asks:${actor}`] ?? NO_DECISIONS,
    otherRoles: (actors.some((role) => role === actor) ? actors : [])
      .filter((role) => role !== actor)
      .map((role) => ({
        decisions: parts[`asks:${role}`] ?? NO_DECISIONS,
        act: (decision, action) => connection.move({ decision, action, actor: role }),
      })),
    clocks: parts.clocks,
    outcome,
    curtained: parts.you.company !== undefined,
    sending: unanswered > 0,
    name: useCallback((of: Seat) => isolated(seats[of]?.name ?? 'Someone'), [seats]),
    act: useCallback(
      (decision: string, action: unknown) => connection.move({ decision, action, actor }),
      [connection, actor],
    ),
  };
}
