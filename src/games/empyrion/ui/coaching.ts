import { button, labelled, type Script, type Step } from '../../../client/kit/coaching.ts';
import { count } from '../../../engine/lists.ts';
import { type BuildingId, buildingOf } from '../public/cards.ts';
import type { EmpyrionPublic, Event } from '../public/types.ts';

const FIRST_ROUND = 10;
const COMMIT = '.em-commit';

export const coaching: Script<EmpyrionPublic> = ({ view: { public: table }, events, seat, reference }) => {
  const since = events.slice(events.findIndex((event) => event.type === 'turn' && event.round === FIRST_ROUND));
  const made = (type: Event['type']): number =>
    count(since, (event) => event.type === type && 'seat' in event && event.seat === seat);
  const build = (id: BuildingId, say: string, paying: string): Step<EmpyrionPublic> => {
    const { name, fullName } = buildingOf(reference, id);
    return {
      say,
      at: `.em-own ${labelled(name)}`,
      next: [{ say: paying, at: button('Build', COMMIT), when: { css: '.sheet-header', text: fullName } }],
      allows: (action) =>
        action.type === 'build' && action.building === id && (id === 'marketplace' || !action.pay.includes('currency')),
      done: since.some((event) => event.type === 'built' && event.seat === seat && event.building === id),
    };
  };
  return [
    {
      say: `The first faction to ${reference.influenceToWin} Influence takes the city. We join late, at 6 each. Tap the ring to see where yours comes from.`,
      at: '.em-own .em-influence',
    },
    {
      say: 'Each building shows its Influence at the top and its price at the bottom, where a ring is any resource. Tap one to read it.',
      at: '.em-own .em-plots',
    },
    {
      say: 'You pay in resources, and a turn starts by getting one. Tap the deck to gather.',
      at: labelled('Gather from'),
      allows: (action) => action.type === 'gather',
      done: made('drew') > 0,
    },
    build(
      'propaganda',
      'A second Culture! Now do as much as you can pay for. Propaganda Control is worth 2: tap it.',
      'It takes two Culture and any three more, picked for you. Keep your Currency, and tap Build.',
    ),
    {
      say: 'That makes 8. Each building also has an ability, from your next turn. This one lets you gather two cards, every other turn.',
      at: `.em-own ${labelled('Propaganda')}`,
    },
    {
      say: 'All five buildings come to only 7, so you need Citizens too. They sway, supply, steal and defend. Tap their deck to recruit one.',
      at: labelled('Recruit from'),
      next: [{ say: 'Pay a Food and one more, but not your Currency. Tap Recruit.', at: button('Recruit', COMMIT) }],
      allows: (action) => action.type === 'recruit' && action.pay.length === 2 && !action.pay.includes('currency'),
      done: made('recruited') > 0,
    },
    {
      say: 'A Demagogue, worth 1 Influence. A new Citizen must wait a turn, so end yours.',
      at: button('End turn'),
      allows: (action) => action.type === 'end',
      done: since.some((event) => event.type === 'turn' && event.seat !== seat),
    },
    {
      say: 'Now your rival. In place of gathering, a player may demand a card from someone else.',
      next: [
        {
          say: 'They took a Currency last turn, and want your last one. Your Sentinel can stop that: tap Block.',
          at: button('Block', '.prompt'),
        },
      ],
      allows: (action) => action.type === 'block',
      done: made('blocked') > 0,
    },
    {
      say: 'Blocked, and the Sentinel is spent. In a game of two, any demand also earns its target a card in reparations.',
      done: table.round > FIRST_ROUND,
    },
    {
      say: 'A Firewall is the cheap defence: it stops two demands. And this button can answer for you, so that you are not asked each time.',
      at: '.em-standing',
    },
    {
      say: 'A Marketplace needs two Currency, and you know who has yours. Tap your rival to commandeer.',
      at: '.em-dossier',
      next: [
        {
          say: 'The table notes what you have seen of their hand. Tap Currency: it is a sure thing.',
          at: `.em-noted ${labelled('Currency')}`,
        },
        {
          say: 'Tap Commandeer. A wrong guess would get you nothing.',
          at: button('Commandeer', COMMIT),
          when: labelled('Currency', '[aria-pressed="true"]'),
        },
      ],
      allows: (action) => action.type === 'commandeer' && action.attempts[0]?.resource === 'currency',
      done: made('declared') > 0,
    },
    { say: 'They have a moment to react.', done: made('attempted') > 0 },
    build('marketplace', 'It is yours again. Now build the Marketplace.', 'That is every card you hold. Tap Build.'),
    {
      say: 'That makes 9, and your Demagogue is ready. Tap her.',
      at: labelled('Demagogue'),
      next: [{ say: 'Citizens cost nothing to play. Tap Play.', at: button('Play', COMMIT) }],
      allows: (action) => action.type === 'play',
      done: table.step.type === 'over',
    },
    {
      say: 'The city is yours. A real game starts at 0, with 7 resources and 3 Citizens. Save for the Villa or Propaganda Control first.',
    },
  ];
};
