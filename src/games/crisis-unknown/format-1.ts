import type { Place } from '../../engine/types.ts';

/** The codes on printed badges were worked out from these words, so they stay whatever the roles come to be called. */
const ROLE_WORDS: Record<string, string> = {
  representative: 'UNSC Representative',
  intelligence: 'Intelligence Officer',
  commander: 'Military Commander',
  'corporate-partnerships': 'Corporate Partnerships Officer',
  markets: 'Markets Officer',
  lobbyist: 'Lobbyist',
  'markets+lobbyist': 'Markets Officer and Lobbyist',
  'government-partnerships': 'Government Partnerships Officer',
};

export function format1CodeKey({ id = '', team }: Place): string {
  return `${team?.id}/${ROLE_WORDS[id.slice(id.lastIndexOf('/') + 1)]}`;
}
