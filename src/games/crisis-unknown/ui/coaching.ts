import { button, type Cue, labelled, type Script, type Step } from '../../../client/kit/coaching.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { range } from '../../../engine/lists.ts';
import { capitalised } from '../../../engine/words.ts';
import { describeCard } from '../../partnerships/ui/cards.tsx';
import { lookingCues } from '../../partnerships/ui/coaching.ts';
import { handOf } from '../modules/council/public/hands.ts';
import type { Action } from '../public/actions.ts';
import { withArticle } from '../public/articles.ts';
import type { Event } from '../public/events.ts';
import { get } from '../public/lookup.ts';
import { PRACTICE } from '../public/solo.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import type { Role } from '../roles.ts';
import { ROLE_IDS } from '../roles.ts';
import { type TabId, tabOf } from './tabs.ts';

type Table = TableProps<CrisisUnknownPublic>;
type Steps = Step<CrisisUnknownPublic>[];

const { nation: NATION, corporation: CORPORATION, rival: RIVAL } = PRACTICE;

/** Enough is left after it to buy a share. */
const MOST_BID = 3;

const any =
  (...types: Action['type'][]) =>
  (action: Action): boolean =>
    types.includes(action.type);
const inPlay = ({ view }: Table): boolean => view.public.phase !== 'planning' || view.public.round > 1;
const nameOf = ({ view }: Table, team: string): string => view.public.teams[team]?.name ?? team;
const backTo = (tab: TabId): Cue => ({
  say: `Go to the ${tabOf(tab).label} tab.`,
  at: `.cu-nav [data-tab="${tab}"][aria-current="false"]`,
});

function seen<Type extends Event['type']>({ events }: Table, type: Type): Extract<Event, { type: Type }>[] {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** Picks the rival in a sheet, and then goes ahead. */
function aimAtRival(table: Table, title: string, say: string, then: Cue): Cue[] {
  const tile = { css: '.cu-picker button', text: nameOf(table, RIVAL) };
  return [
    { say, at: tile, when: { css: '.sheet-header', text: title } },
    { ...then, when: { ...tile, css: `${tile.css}[aria-pressed="true"]` } },
  ];
}

function ready(table: Table, say: string, ...others: Action['type'][]): Steps[number] {
  return {
    say,
    at: button('Ready', '.cu-status'),
    next: [{ say: 'What is left over does no harm today.', at: button('Ready anyway') }],
    allows: any('ready', ...others),
    done: inPlay(table),
  };
}

function representative(table: Table): Steps {
  const { title } = get(table.reference.resolutions, PRACTICE.resolution);
  const motion = table.view.public.council.motions.find(({ proposer }) => proposer === NATION);
  const isOnMotion = (action: Action): boolean => action.type === 'vote' && action.to === motion?.id;
  const isBacked = table.view.public.nations.every(
    (nation) => nation === NATION || nation === RIVAL || handOf(table.view.public, nation).ordinary === 0,
  );
  // Only a proposal says whom it is from.
  const paper = '.cu-motion:has(> .mg-spread > .muted)';
  return [
    {
      say: 'A round is Planning, then Play. In Planning your nation shares out its Support on one sheet, and what it does not spend is lost.',
      at: '.cu-budget',
    },
    {
      say: 'On the day, your team argues over this. For now, tap Suggest.',
      at: button('Suggest', '.cu-sheet-tools'),
      next: [backTo('plan')],
      allows: any('suggest', 'edit', 'step', 'fill', 'clear'),
      done: inPlay(table) || Boolean(table.view.team?.nation?.sheet),
    },
    ready(table, 'That is one way to spend it all. Change it if you like, then tap Ready.', 'suggest', 'edit', 'fill'),
    {
      say: 'In Play you sit on the Security Council. Propose a resolution of your own.',
      at: '.cu-propose',
      next: [
        backTo('council'),
        { say: `Choose “${title}”.`, at: { css: '.cu-template', text: title } },
        ...aimAtRival(table, title, `Aim it at ${nameOf(table, RIVAL)}.`, {
          say: 'Put it before the Council.',
          at: button('Table it'),
        }),
      ],
      allows: any('propose'),
      done: motion !== undefined,
    },
    {
      say: 'A resolution passes the moment it holds enough vote cards. Put one of yours on it.',
      at: `${paper} .button-primary`,
      next: [backTo('council')],
      allows: isOnMotion,
      done: seen(table, 'voted').some(({ nation }) => nation === NATION),
    },
    {
      say: 'Here two nations will follow you. On the day, you must talk them round.',
      next: isBacked
        ? [
            backTo('council'),
            {
              say: 'Two nations are with you. On the day, you must talk them round. Add what it still needs.',
              at: `${paper} .button-primary:last-child`,
            },
          ]
        : [],
      allows: isOnMotion,
      done: motion?.passed === true,
    },
    {
      say: 'Passed, and in force at once. Your job is to trade votes for what your nation’s objectives need. They are on the Team tab.',
    },
  ];
}

function intelligence(table: Table): Steps {
  const { title } = get(table.reference.operations, PRACTICE.operation);
  const result = seen(table, 'operation').find(({ nation }) => nation === NATION);
  return [
    {
      say: 'You run your nation’s secret operations, with what the team set aside in Planning. Ask for it then, or you will have nothing.',
      at: '.cu-funds',
    },
    {
      say: 'Each operation shows its price and its odds, and any harm that a failure would do.',
      at: labelled(title, ' .cu-dial'),
    },
    {
      say: `Find out what ${nameOf(table, RIVAL)} is planning. Tap Prepare.`,
      at: button('Prepare', labelled(title)),
      next: [
        backTo('operations'),
        ...aimAtRival(table, title, 'Choose your target.', {
          say: 'You pay whether it works or not. Run it.',
          at: button('Run it'),
        }),
      ],
      allows: any('operate'),
      done: result !== undefined,
    },
    {
      say: 'It worked, though not all will. Only your team can read the report.',
      at: '.cu-outcome',
    },
    {
      say: 'You may go anywhere in the hall at any time, so listen at every table. What you learn is yours to use or to sell.',
    },
  ];
}

function commander(table: Table): Steps {
  const city = get(table.reference.cities, PRACTICE.city);
  const region = get(table.reference.regions, city.region).name;
  const army = { css: '.cu-row', text: 'Army 1' };
  const battle = seen(table, 'battle').find((event) => event.region === city.region);
  const result = battle?.winner === 'attacker' ? `${city.name} is yours` : 'The garrison held';
  return [
    {
      say: 'You command your nation’s forces. Everything you order is paid from the Military that your team put on its sheet.',
      at: '.prompt',
    },
    {
      say: `Let’s take ${city.name}. Choose Army 1, here or on the map.`,
      at: army,
      next: [
        backTo('map'),
        { say: 'Power adds to an army’s strength, and it stays. Add a point.', at: labelled('More: Power of Army 1') },
        {
          say: `Now march to ${region}.`,
          at: button(region, '.cu-inspector .cu-picker'),
          when: labelled('Less: Power of Army 1', ':enabled'),
        },
        {
          say: 'Each side adds a die to its strength, and the bar shows your odds. Attack.',
          at: button('Attack the garrison'),
          when: { css: '.cu-inspector', text: region },
        },
        {
          say: 'Every commander’s orders are secret, and are carried out together. Send yours.',
          at: button('Send orders'),
          when: '.cu-attack[data-declared]',
        },
        {
          say: 'Those odds could be better. Add air power, and watch the bar.',
          at: labelled('More: Air power against', ':enabled'),
          when: labelled('Less: Air power against', ':disabled'),
        },
      ],
      allows: (action) =>
        action.type === 'orders' && action.orders.attacks.some((attack) => attack.region === city.region),
      done: table.view.public.map.pulse !== 1 || !table.view.public.map.waiting.includes(NATION),
    },
    { say: 'The other commanders are sending theirs.', done: battle !== undefined },
    { say: `${result}. The report shows both dice, and a total explains itself when you tap it.`, at: '.cu-battle' },
    {
      say: 'Force costs your nation stability and friends, so ask your team what it is for. A pact with another commander is often cheaper.',
    },
  ];
}

function markets(table: Table): Steps {
  const { stage, waiting, queue } = table.view.public.auction;
  const share = '.cu-holding[aria-pressed]:enabled';
  const buying = { css: '.prompt', text: 'Your turn to buy' };
  return [
    {
      say: 'You spend your corporation’s Capital on shares. First comes a sealed bid for your place in the queue. Raise yours.',
      at: labelled('More: Bid'),
      next: [
        backTo('markets'),
        {
          say: 'Every bid is paid, win or lose. Send it.',
          at: button('Capital', '.mg-panel .mg-spread'),
          when: labelled('Less: Bid', ':enabled'),
        },
        {
          say: 'Keep most of your Capital for the shares themselves. Bid less.',
          at: labelled('Less: Bid'),
          when: `input[aria-label="Bid"]${range(MOST_BID + 1)
            .map((bid) => `:not([value="${bid}"])`)
            .join('')}`,
        },
      ],
      allows: (action) => action.type === 'bid' && action.amount > 0 && action.amount <= MOST_BID,
      done: stage !== 'bidding' || !waiting.includes(CORPORATION),
    },
    {
      say: 'You bid the most, so you choose your place last, when nobody can push in.',
      next: [
        backTo('markets'),
        { say: 'Early buyers pay less, but later ones can take their shares. Go last.', at: '.cu-gap:last-child' },
      ],
      allows: any('place'),
      done: stage === 'closed' || queue.includes(CORPORATION),
    },
    {
      say: 'Your rivals buy first. Each one that enters a market raises its price for you.',
      next: [
        backTo('markets'),
        { say: 'Your turn. Tap a share to put it in your basket.', at: share, when: buying },
        {
          say: 'A rival’s share costs a little more, but you gain one and they lose one. Tap it.',
          at: `${share}[aria-label*="held by"]`,
          when: buying,
        },
        { say: 'Add more if you like, then pay.', at: button('Pay', '.prompt') },
        { say: 'What is left over does no harm today.', at: button('End my turn') },
      ],
      allows: (action) => action.type === 'buy' && action.basket.length > 0,
      done: seen(table, 'bought').some(({ corporation }) => corporation === CORPORATION),
    },
    { say: 'Shares pay Capital every round. Your objectives, on the Team tab, say which markets are worth a fight.' },
  ];
}

function lobbyist(table: Table): Steps {
  const nation = nameOf(table, NATION);
  const contract = labelled(`${nation}, Military`);
  const asking = [
    { css: '.sheet-header', text: nation },
    { css: '.mg-notice', text: 'Military contract' },
  ];
  const offers = seen(table, 'offer').map(({ offer }) => offer);
  return [
    {
      say: 'Every nation awards four contracts a round, and they are most of a corporation’s income. You win them.',
      at: '.cu-contracts',
    },
    {
      say: `Tap the Military contract of ${withArticle(nation)}.`,
      at: contract,
      next: [
        backTo('contracts'),
        {
          say: 'Support cards are no use to you, and every nation wants them. Offer one.',
          at: labelled('More: You give: Support cards'),
          when: asking,
        },
        {
          say: 'In return you ask for the promise of the contract. Send it.',
          at: button('Send offer'),
          when: [...asking, labelled('Less: You give: Support cards', ':enabled')],
        },
      ],
      allows: (action) =>
        action.type === 'offer' &&
        action.to === NATION &&
        action.want.pledges.some((pledge) => pledge.type === 'contract' && pledge.area === 'military'),
      done: offers.length > 0,
    },
    {
      say: 'They are thinking it over. On the day, you would be at their table making your case.',
      at: contract,
      done: offers.some(({ status }) => status !== 'open'),
    },
    ready(
      table,
      'They accept. Your card is gone, and all you hold is their word. Tap Ready to end Planning, and see if they keep it.',
      'offer',
    ),
    { say: 'They kept it, and the contract is yours. Not every nation will, so remember who does.', at: contract },
    { say: 'You may go anywhere in the hall at any time. Contracts can change hands every round, so keep visiting.' },
  ];
}

function partnerships(table: Table, side: 'nation' | 'corporation'): Steps {
  const [own, other] = side === 'nation' ? [NATION, CORPORATION] : [CORPORATION, NATION];
  const partner = nameOf(table, other);
  const card = side === 'nation' ? 'media-look' : 'business-look';
  const moves = seen(table, 'table').map(({ event }) => event);
  const ownSide = table.view.seat?.table?.seat.side;
  return [
    {
      say: `Each round you pair your ${side} with a ${side === 'nation' ? 'corporation' : 'nation'}. ${capitalised(withArticle(partner))} has picked you: pick them back.`,
      at: button(partner, '.cu-picker'),
      next: [backTo('partnerships')],
      allows: (action) => action.type === 'pick' && action.pick?.partner === other,
      done: inPlay(table) || table.view.team?.pick?.partner === other,
    },
    ready(table, 'Teams that pick each other are paired. Tap Ready to go on to Play.'),
    {
      say: 'Together you work on a project, which rewards you both when it is finished. Choose one.',
      at: button('Work on this'),
      next: [backTo('partnerships')],
      allows: any('project'),
      done: table.view.public.pairs.some((pair) => pair[side] === own && pair.stage !== 'choosing'),
    },
    {
      say: 'You advance it by winning this silent card game. The four cards in the middle must end as two of what you need, and two of what they need.',
      at: '.pt-near .pt-needs',
    },
    {
      say: 'Your partner goes first.',
      next: [
        backTo('partnerships'),
        {
          say: 'Play a card for its action. This one lets you look at two of the four.',
          at: `.pt-near ${labelled(`Your card: ${describeCard(card)}`, ':not([aria-haspopup])')}`,
        },
        ...lookingCues(card),
      ],
      allows: any('table'),
      done: moves.some((event) => 'card' in event && event.side === ownSide),
    },
    {
      say: 'Now put your own pair in, and watch what your partner places. Finish this game if you like, or learn Partnerships from the home page.',
    },
  ];
}

const PRACTICES: Record<Role, (table: Table) => Steps> = {
  representative,
  intelligence,
  commander,
  'corporate-partnerships': (table) => partnerships(table, 'nation'),
  markets,
  lobbyist,
  'government-partnerships': (table) => partnerships(table, 'corporation'),
};

export const coaching: Script<CrisisUnknownPublic> = (table, lesson) =>
  PRACTICES[ROLE_IDS.find((role) => role === lesson) ?? 'representative'](table);
