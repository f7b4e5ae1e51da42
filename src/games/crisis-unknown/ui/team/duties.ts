import type { Role } from '../../public/terms.ts';

export const ROLE_DUTIES: Record<Role, string> = {
  representative:
    'In Play you sit on the Security Council, where you propose resolutions and place your nation’s vote cards.',
  intelligence:
    'You may go anywhere at any time. In Play you run special operations with what the sheet set aside for you.',
  commander:
    'In Play you stand at the world map, and spend your nation’s Military on movement, power, bases and battle.',
  'corporate-partnerships':
    'In Planning you pick a corporation. In Play you meet it over a silent card game, to advance a joint project.',
  markets: 'In Play you bid for a place in the queue, then spend your corporation’s Capital on shares.',
  lobbyist:
    'You may go anywhere at any time. You trade cards and favours for the government contracts that pay your corporation.',
  'government-partnerships':
    'In Planning you pick a nation. In Play you meet it over a silent card game, to advance a joint project.',
};
