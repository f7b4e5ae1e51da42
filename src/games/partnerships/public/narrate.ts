import { listed } from '../../../engine/words.ts';
import { BACKING_NAMES, backingOf, type Face, positionName, TACTIC_NAMES, tacticOf } from './cards.ts';
import type { Event, Options, Side } from './types.ts';

export const NO_TALKING = 'Partners may not talk until the game is over.';

/** With memory off the log names no hidden face, since it would remember for the player. */
export function narrate(
  event: Event,
  { name, reference }: { name(side: Side): string; reference: Options },
): string | undefined {
  const aside = (text: string | undefined): string => (text && reference.memory === 'on' ? ` (${text})` : '');
  if (event.type === 'ended') {
    const [first, second] = event.requirements.map((requirement) => BACKING_NAMES[requirement]);
    const verdict = event.won ? 'The deal is struck' : 'The deal falls through';
    return `${verdict}: it needed two ${first} and two ${second}, and held ${listed(event.negotiation.map(backing))}.`;
  }
  const who = name(event.side);
  switch (event.type) {
    case 'dealt':
      return event.requirement && `${who} needs ${BACKING_NAMES[event.requirement]} backing.`;
    case 'drew':
      return undefined;
    case 'looked': {
      const seen = aside(event.faces && listed(event.faces.map(backing)));
      return `${who} plays ${title(event.card)} and looks at ${listed(event.positions.map(positionName))}${seen}.`;
    }
    case 'swapped': {
      const target = event.target === 'deck' ? 'the top of the deck' : positionName(event.target);
      const seen = aside(event.gave && event.took && `${backing(event.gave)} for ${backing(event.took)}`);
      return `${who} plays ${title(event.card)} and swaps their other card with ${target}${seen}.`;
    }
    case 'exchanged': {
      const taken = event.placed ? `a face-up ${backing(event.placed)} discard` : 'a face-down discard';
      return `${who} plays ${title(event.card)} and trades ${positionName(event.position)} for ${taken}.`;
    }
    case 'kept':
      return `${who} leaves ${positionName(event.position)} where it is.`;
    case 'replaced':
      return `${who} discards ${positionName(event.position)} and replaces it from the deck.`;
    case 'timed-out':
      return `${who} runs out of time.`;
  }
}

function backing(face: Face): string {
  return BACKING_NAMES[backingOf(face)];
}

export function title(face: Face): string {
  return `“${TACTIC_NAMES[tacticOf(face)]}” (${backing(face)})`;
}
