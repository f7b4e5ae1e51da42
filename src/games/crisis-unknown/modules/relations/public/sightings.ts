import { sum } from '../../../../../engine/lists.ts';
import { phaseOf } from '../../../phases.ts';
import { alliesOf, cityOf, isNation, membersOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import type { Event, EventOf } from '../../../public/events.ts';
import { find } from '../../../public/lookup.ts';
import type { RegionId, TeamId } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import { hasStakeIn } from '../../map/public/warheads.ts';
import type { Expose } from '../../press/public/types.ts';
import type { Pledge } from '../../trade/public/types.ts';
import { bearingOn } from './bearing.ts';
import type { Deed } from './deeds.ts';
import type { Sighting } from './memories.ts';
import { EFFORT, effortsOf } from './standing.ts';

/** The goods that make a gift of full weight. */
const HANDSOME = 6;
/** What keeping each kind of promise proves. Any but a contract must have been paid for, and a vote must have carried. */
const STAKES: Record<Pledge['type'], number> = { contract: 1, target: 0.75, vote: 0.5, peace: 0.25, words: 0 };

type Sight<Type extends Event['type']> = (event: EventOf<Type>, us: TeamId, facts: Facts) => Sighting[];

/** What a team makes of each kind of event that it sees. Nothing here reads more than the event and the open board. */
export const SIGHTINGS: { [Type in Event['type']]?: Sight<Type> } = {
  promise({ promise: { by, to, pledge, price, kept } }, us, { board }) {
    if (to !== us || kept === null) return [];
    if (!kept) return did([by], 'broke-promise');
    const hasPassed = pledge.type === 'vote' && find(board.council.motions, pledge.motion)?.passed === true;
    const isTrifle = pledge.type !== 'contract' && (sizeOf(price) === 0 || (pledge.type === 'vote' && !hasPassed));
    return did([by], 'kept-promise', isTrifle ? 0 : STAKES[pledge.type]);
  },
  denounced({ accuser, team, when: round }, us) {
    if (us === team) return did([accuser], 'denounced-us');
    return [{ team, deed: us === accuser ? 'we-denounced' : 'denounced', round }];
  },
  offer({ offer: { from, to, give, want, status } }, us) {
    const [giver, got, paid] = us === to ? [from, give, want] : [to, want, give];
    const isGift = status === 'accepted' && sizeOf(got.goods) > 0 && sizeOf(paid.goods) + paid.pledges.length === 0;
    return isGift ? did([giver], 'gift', sizeOf(got.goods) / HANDSOME) : [];
  },
  battle({ attacker: { owners: attackers }, defender: { owners: defenders }, mutual }, us, { board }) {
    if (attackers.includes(us))
      return [...did(defenders, 'we-attacked'), ...(mutual ? did(defenders, 'attacked') : [])];
    if (defenders.includes(us))
      return [...did(attackers, 'attacked'), ...(mutual ? did(attackers, 'we-attacked') : [])];
    return alliesOf(board, us).some((ally) => defenders.includes(ally)) ? did(attackers, 'attacked-ally') : [];
  },
  occupation({ city, nation, status }, us, { board }) {
    const { holder } = cityOf(board, city);
    if (status !== 'began' || holder === null || holder === nation) return [];
    if (nation === us) return did([holder], 'we-attacked');
    if (holder === us) return did([nation], 'occupied');
    return alliesOf(board, us).includes(holder) ? did([nation], 'attacked-ally') : [];
  },
  pact({ nations: [one, other], status }, us) {
    if (status === 'allied' && (us === one || us === other)) return did([one, other], 'allied');
    return status === 'ending' && us === other ? did([one], 'left-pact') : [];
  },
  warhead: ({ nation, region, status }, us, facts) =>
    status === 'armed' ? did([nation], hasStake(us, region, facts) ? 'aimed-at-us' : 'aimed') : [],
  strike({ nation, region }, us, facts) {
    if (nation !== us) return did([nation], hasStake(us, region, facts) ? 'struck-us' : 'struck');
    const victims = facts.board.nations.filter((other) => hasStake(other, region, facts));
    return did(victims, 'we-attacked');
  },
  passed({ title, backers, targets }, us, { board }) {
    const motion = board.council.motions.findLast((one) => one.passed && one.title === title);
    if (!motion) return [];
    const bearing = motion.proposer === us ? 1 : bearingOn(us, motion.effects, targets, board);
    if (bearing === 0 || (bearing < 0 && backers.includes(us))) return [];
    return did(backers, bearing > 0 ? 'voted-for' : 'voted-against');
  },
  card: ({ team, card, targets }, us, { board, reference }) =>
    treated(team, bearingOn(us, find(reference.events, card)?.effects ?? [], targets, board)),
  backing({ team, use }, us) {
    if (!('nation' in use) || use.nation !== us) return [];
    return treated(team, use.backing === 'media' && use.direction === 'down' ? -1 : 1);
  },
  initiative({ team, initiative, targets, status }, us, { board, reference }) {
    const parties = [team, ...Object.values(targets)];
    if (status === 'signed') return parties.includes(us) ? did(parties, 'partnered') : [];
    const effects = status === 'done' ? find(reference.initiatives, initiative)?.effects : [];
    return treated(team, bearingOn(us, effects ?? [], targets, board));
  },
  negotiated: (event, us) => (event.won && membersOf(event).includes(us) ? did(membersOf(event), 'partnered') : []),
  bought: ({ corporation, ousted }, us) => (ousted.includes(us) ? did([corporation], 'ousted') : []),
  city: ({ holder, from }, us) => (from === us && holder !== null ? did([holder], 'outbid') : []),
  report({ report }, us) {
    const spying = report.secret === 'spies' ? report.spying.filter(({ on }) => on === us) : [];
    return spying.map(({ by, round }) => ({ team: by, deed: 'spied', round }));
  },
  phase(_event, _us, { board }) {
    if (!board.crisis || !phaseOf(board).afterPlay) return [];
    return effortsOf(board).flatMap(([team, effort]) => {
      if (effort < EFFORT.shirks) return did([team], 'shirked');
      return effort > EFFORT.helps ? did([team], 'helped') : [];
    });
  },
  story({ story: id }, us, { board }) {
    const story = board.press?.stories[id];
    return story?.kind === 'expose' ? shownBy(story, us) : [];
  },
};

/** What an exposé proves. A sheet, holdings or an objective is no misdeed, and an article proves nothing. */
export function shownBy({ secret, disproves, round }: Expose, us: TeamId): Sighting[] {
  const deeds: Deed[] = disproves ? ['false-denial'] : [];
  if (secret.kind === 'spying') deeds.push(secret.on === us ? 'exposed-spy' : 'exposed');
  if (secret.kind === 'promise' && secret.to !== us) deeds.push('exposed-liar');
  return deeds.map((deed) => ({ team: secret.team, deed, round }));
}

function did(teams: readonly TeamId[], deed: Deed, weight = 1): Sighting[] {
  return teams.map((team) => ({ team, deed, weight }));
}

function treated(team: TeamId, bearing: number): Sighting[] {
  return bearing === 0 ? [] : did([team], bearing > 0 ? 'favoured' : 'harmed');
}

function sizeOf({ capital, supportCards, events, backing }: Goods): number {
  return capital + supportCards + events.length + sum(Object.values(backing));
}

function hasStake(team: TeamId, region: RegionId, facts: Facts): boolean {
  return isNation(facts.board, team) && hasStakeIn(facts, team, region);
}
