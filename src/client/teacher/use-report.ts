import { useCallback } from 'react';
import type { Report } from '../../protocol/report.ts';
import { api, type Loaded, useLoaded } from '../api.ts';
import type { TableSession } from '../table/session.ts';

/** It is read again as the game ends or is rewound, and whenever `refreshes` changes. */
export function useReport({ held: { id, token }, parts: { table } }: TableSession, refreshes = 0): Loaded<Report> {
  const occasion = `${table.status} ${table.rewinds} ${refreshes}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new occasion is the reason to load
  return useLoaded(useCallback(() => api<Report>(`/matches/${id}/report.json`, { token }), [id, token, occasion]));
}
