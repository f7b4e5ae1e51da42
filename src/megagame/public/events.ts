import type { HallRequest } from './requests.ts';
export type Audience<Role extends string = string> =
  { type: 'everyone' } | { type: 'team'; team: string } | { type: 'role'; role: Role };

/** What happens in every megagame. A game's own events include these. */
export type HallEvent<Phase extends string = string, Role extends string = string, Request = HallRequest> =
  | { type: 'phase'; phase: Phase }
  | { type: 'announcement'; to: Audience<Role>; text: string }
  | { type: 'request'; request: Request };
