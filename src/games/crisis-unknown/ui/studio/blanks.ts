import type { FieldAt } from '../../../../client/kit/studio.ts';
import { at } from '../../../../engine/lists.ts';
import type { Term } from '../../public/glossary.ts';
import { find, idsOf } from '../../public/lookup.ts';
import type { Region } from '../../public/reference.ts';
import { COLOURS, STARTER_AIMS, STARTER_BRIEF, starterCrisis, starterNation } from '../../public/starters.ts';
import type { TeamId, TeamKind } from '../../public/terms.ts';
import { lettersFor, pluralFor } from './suggestions.ts';
import type { World } from './world.ts';

const BACKGROUND = 'You have plans of your own, and need the others for all of them.';
const TERMS = { cost: 2, percent: 60 };
const AIM = {
  goal: STARTER_AIMS.nation.goal,
  met: 'It got what it was after.',
  missed: 'It did not get what it was after.',
};

/** What a new item has besides what its schema gives it. A team plays as it comes, and a crisis wants only its story. */
export function blankFor({ content: world, path, pattern, key }: FieldAt<World>): unknown {
  if (key === 'measure') return { type: 'cities' };
  if (pattern === 'nations.*.code') return lettersFor(world, Number(path[1]));
  if (path[0] === 'words' && key === 'many') {
    const term = path[1] as Term;
    return pluralFor(term, world.words?.[term]?.one ?? '');
  }
  if (typeof path.at(-1) !== 'number') return undefined;
  if (key === 'steps')
    return { ...TERMS, effects: [{ type: 'track', storyline: world.storylines[Number(path[1])]?.id, amount: 1 }] };
  if (key === 'operations') return TERMS;
  switch (pattern) {
    case 'nations.*':
      return { ...starterNation(freeCoast(world)?.id ?? ''), ...profileIn(world) };
    case 'corporations.*':
      return profileIn(world);
    case 'nations.*.start.units.*':
      return { region: world.nations[Number(path[1])]?.homeland[0] };
    case 'events.*':
      return { copies: 2 };
    case 'objectives.*':
      return { ...AIM, team: world.nations[0]?.id };
    case 'pool.*':
      return { ...AIM, teams: idsOf(world.nations) };
    case 'storylines.*':
      return { stages: ['Not begun', 'Done'], endings: [{ title: 'Left open', text: 'Nobody saw it through.' }] };
    case 'crises.*':
      return starterCrisis(idsOf(world.regions.filter(({ id }) => !isHome(world, id)).slice(0, 3)));
    default:
      return undefined;
  }
}

function profileIn({ nations, corporations }: World): object {
  const taken = [...nations, ...corporations].map(({ colour }) => colour);
  const colour = COLOURS.find((one) => !taken.includes(one)) ?? at(COLOURS, taken.length % COLOURS.length);
  return { playing: true, colour, background: BACKGROUND };
}

function isHome({ nations }: World, region: string): boolean {
  return nations.some(({ homeland }) => homeland.includes(region));
}

/** One with no city and no owner, if there is any. */
function freeCoast(world: World): Region | undefined {
  const { regions, cities } = world;
  const coasts = regions.filter(
    ({ terrain, neighbours }) => terrain === 'land' && neighbours.some((id) => find(regions, id)?.terrain === 'sea'),
  );
  const unowned = coasts.filter(({ id }) => !isHome(world, id));
  return unowned.find(({ id }) => !cities.some(({ region }) => region === id)) ?? unowned[0] ?? coasts[0];
}

/** A team with no brief is new. It gets one, a public objective, and the secret objectives that all of its kind may be dealt. */
export function withTeamsComplete(world: World): World {
  const kinds: [TeamKind, TeamId[]][] = [
    ['nation', idsOf(world.nations)],
    ['corporation', idsOf(world.corporations)],
  ];
  let { briefs, objectives, pool } = world;
  for (const [kind, teams] of kinds) {
    const old = teams.filter((team) => find(world.briefs, team));
    for (const team of teams.filter((one) => !old.includes(one))) {
      briefs = [...briefs, { id: team, ...STARTER_BRIEF }];
      let id = `${kind}-aim`;
      for (let number = 2; find(objectives, id); number++) id = `${kind}-aim-${number}`;
      if (!objectives.some((one) => one.team === team && one.public))
        objectives = [...objectives, { id, team, public: true, ...STARTER_AIMS[kind] }];
      pool = pool.map((one) =>
        old.length > 0 && old.every((other) => one.teams.includes(other)) && !one.teams.includes(team)
          ? { ...one, teams: [...one.teams, team] }
          : one,
      );
    }
  }
  return { ...world, briefs, objectives, pool };
}
