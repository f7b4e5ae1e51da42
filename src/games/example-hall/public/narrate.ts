import { type Event, PHASES } from './types.ts';
export function narrate(event: Event): string {
  switch (event.type) {
    case 'phase':
      return `${PHASES[event.phase].name}.`;
    case 'announcement':
      return `Announcement: ${event.text}`;
    case 'request':
      return `An Envoy pleads: ${event.request.text}`;
    case 'answered':
      return `The plea is ${event.granted ? 'granted' : 'refused'}: ${event.reason ?? 'the game is over.'}`;
    case 'flood':
      return `The river rises to ${event.river}, and the levee of ${event.levee} ${event.levee < event.river ? 'breaks' : 'holds'}.`;
  }
}
