import type { Brief } from './types.ts';

const brief = (id: string, legacy: string, tips: string[]): Brief => ({ id, tips, legacy });

export const BRIEFS: Brief[] = [
  brief('usa', 'The century turned out to be American after all, to the surprise of the Americans.', [
    'Your three obligations are checked every round. Two are unmet as the game starts, and both are cheap to put right.',
    'Assume that someone is spying on you. Trace them once, and tell the hall.',
    'The South China Sea goes to whoever has most strength there. Your allies’ ships defend with yours, but do not count toward control.',
  ]),
  brief('china', 'All roads, cables and shipping lanes now lead to Beijing.', [
    'You cannot outbid all of your neighbours at once. A city denied to a rival is cheaper than one prised away from it.',
    'A base needs a city that you control and a unit in or beside it. Send the ship a round early.',
    'Your unrest starts at −3. Two rivals spying together can put you there in one round.',
  ]),
  brief(
    'eu',
    'The future was drafted in Brussels, in twenty-four languages, and the world adopted it to save trouble.',
    [
      'Every city is a vote card, and your second vote is cheap. Nobody can pass more resolutions than you.',
      'Russia can take by force a city that it cannot outbid you for. Peacekeepers send an occupier home.',
      'Britain cannot come back unless it asks. Find out early what that would cost you.',
    ],
  ),
  brief('japan', 'The future was invented in Japan, and everyone else pays the licence fee.', [
    'A project belongs to its pair. Find one good corporation and keep it sweet with contracts.',
    'Expert backing is a free project step. Buy it from anyone who has it.',
    'Agree with Seoul and Canberra who bids on which city. A founder can admit only a city that it controls itself.',
  ]),
  brief('russia', 'Nothing in the world is now settled without Moscow.', [
    'Your bonuses apply every round, so a small bid and a little Espionage each round go further than one large effort.',
    'An army with a few points of power and an air card beats most garrisons. A city that you occupy is under your control, though its vote is silent.',
    'Nobody is told who spied. Let Washington suspect Beijing.',
  ]),
  brief('uk', 'The new order runs on rules, and Britain wrote them.', [
    'One card on a resolution that passes counts as backing it. Spread your cards, and be owed favours.',
    'If you mean to rejoin Europe, begin early. It takes three steps, and one of them is not yours.',
    'A sea goes to the strongest fleet there, and most seas are empty. One ship is enough until somebody objects.',
  ]),
  brief('korea', 'The century’s great story was Korea’s, and the world now learns its language.', [
    'Each step of unification is a special operation. Set aside Support for it on the sheet, in the right area.',
    'You can take two steps in one round if you have paid for both. China can only undo one.',
    'Keep some stability in hand. The last two steps hurt when they fail.',
  ]),
  brief(
    'australia',
    'The world runs on sunlight now, and keeps its forests, because Australia would not let the subject drop.',
    [
      'An energy project takes you only two wins. Tell the corporations so.',
      'Reserves come from an operation, from the Council, from conservation projects and from one event card.',
      'Wellington and Jakarta are a long way from China. Start there.',
    ],
  ),
  brief('cube', 'Every government on Earth now runs on Cube, and none of them knows how to log out.', [
    'Support cards expire, and are worth nothing to you. Turn all three into contracts every round.',
    'Whoever buys later in the round has the last word in a market.',
  ]),
  brief('crescent', 'Crescent owns three percent of everything, which has proved to be a controlling interest.', [
    'A first share in a market is cheapest before others arrive. Spread out early.',
    'Before you bet on a team, ask how it means to meet its public objective.',
  ]),
  brief('star', 'There has never been so much peace, or so much of it bought from Star.', [
    'Your public objective counts the latest awards, and nations tend to stay with whoever has paid them.',
    'North America is large and dear. A lead there is slow to build and slow to lose.',
  ]),
  brief('helix', 'People live longer than ever, by subscription to Helix.', [
    'Pick a partner nation that wants the same field of project, and stay with it.',
    'If the world needs saving, be seen to help. Everyone is told who gave Capital to a crisis.',
  ]),
  brief('anchor', 'Whatever you own, Anchor carried it, and decided when it would arrive.', [
    'Each rival in a market adds 1 to every share. Drive one out entirely and the price falls next round.',
    'Diplomacy contracts pay the same as any other, and fewer lobbyists ask for them.',
  ]),
  brief('flame', 'The world changed its fuel, its climate and its mind, and still pays its bill to Flame.', [
    'A takeover costs only 1 more than an empty share, and moves the lead by two.',
    'You carry at most 12 Capital into a new round. Spend the rest on somebody’s misfortune.',
  ]),
  brief('leaf', 'The planet is recovering nicely, and Leaf holds the lease.', [
    'Australia’s energy projects start one step along. It is your natural partner, and others will court it.',
    'South America is cheap, so leads there change hands quickly. Bid to choose your place last.',
  ]),
  brief('orbit', 'The sky belongs to Orbit, and so does everything that can be seen from it.', [
    'Event cards are worth far more to some nations than to you. Find out which, and charge for them.',
    'Count a rival’s contracts to know what it can spend.',
  ]),
];
