import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { Prompt, type PromptProps } from '../../../client/kit/prompt.tsx';
import { must } from '../../../engine/lists.ts';
import { listed, plural } from '../../../engine/words.ts';
import { effectText } from '../public/card-text.ts';
import { buildingOf, type Content, citizenOf } from '../public/cards.ts';
import { withArticle } from '../public/narrate.ts';
import { buildObstacle, citizenObstacle, recruitObstacle } from '../public/obstacles.ts';
import { RESOURCE_NAMES, type Stock } from '../public/resources.ts';
import type { PlayAsk, ReactAsk, Threat } from '../public/types.ts';
import { type Aim, type Scene, useScene } from './scene.ts';
import { leftUnspent } from './waste.ts';

type Words = Omit<PromptProps, 'deadline' | 'yours'>;

export function TurnPrompt(): ReactNode {
  const scene = useScene();
  return <Prompt {...wordsFor(scene)} deadline={Object.values(scene.clocks)[0]} yours={scene.ask !== undefined} />;
}

function wordsFor(scene: Scene): Words {
  const { ask, focus, name } = scene;
  switch (ask?.type) {
    case 'resource':
      return { title: 'Your Resource Phase', detail: 'Gather, or tap a rival to commandeer.' };
    case 'play':
      return focus?.type === 'aim' ? aiming(focus.aim, scene) : playPhase(ask, scene);
    case 'react':
      return reaction(ask, scene);
    case 'inspect':
      return { title: `${name(ask.rival)}’s resources lie open`, detail: 'Tap the one that you will take.' };
    default:
      return onlooking(scene);
  }
}

function playPhase(ask: PlayAsk, { content, answer, pickUp }: Scene): Words {
  const open = [
    content.buildings.some(({ id }) => !buildObstacle(ask, id, content)) && 'build',
    !recruitObstacle(ask) && 'recruit',
    ask.citizens.some((id) => !citizenObstacle(ask, id, content)) && 'play',
  ].filter((move) => move !== false);
  const end = (): void => (leftUnspent(ask, content) ? pickUp({ type: 'end' }) : answer({ type: 'end' }));
  return {
    title: 'Your Play Phase',
    detail: open.length > 0 ? `You can ${listed(open, 'or')}.` : 'Nothing to build, recruit or play.',
    children: (
      <Button tone={open.length > 0 ? undefined : 'primary'} onClick={end}>
        End turn
      </Button>
    ),
  };
}

function aiming(aim: Aim, { content, pickUp }: Scene): Words {
  const children = <Button onClick={() => pickUp(undefined)}>Cancel</Button>;
  if (aim.type === 'pass-on') return { title: 'Tap a rival', detail: 'Your Traitor goes to them.', children };
  if (aim.type === 'exchange') {
    return { title: 'Tap a rival', detail: `Your ${RESOURCE_NAMES[aim.give]} for a random card.`, children };
  }
  const { name, effect } = citizenOf(content, aim.citizen);
  return { title: `${name}: tap a rival`, detail: effectText(effect, content), children };
}

function reaction({ threat, blocker, standing }: ReactAsk, scene: Scene): Words {
  const { table, own, content, name, answer } = scene;
  const title = `${name(table.active)} ${describeThreat(threat, 'you', 'your', content)}`;
  if (standing !== 'ask') return { title, detail: 'Your standing answer is about to be given.' };
  const stake = stakeOf(threat, must(own).resources, content);
  const allow = { label: 'Allow', onAnswer: () => answer({ type: 'allow' }) };
  if (!blocker) return { title, detail: `${stake} You cannot block, but only you know that.`, answers: [allow] };
  const block = { label: 'Block', primary: true, onAnswer: () => answer({ type: 'block', citizen: blocker }) };
  return { title, detail: stake, answers: [block, allow] };
}

function onlooking({ table: { step, active }, content, name }: Scene): Words {
  const title = `${name(active)}’s turn`;
  switch (step.type) {
    case 'resource':
      return { title, detail: 'Gathering or commandeering.' };
    case 'play':
      return { title, detail: 'Building, recruiting or playing.' };
    case 'inspect':
      return { title, detail: `Choosing one of ${name(step.rival)}’s resources.` };
    case 'react': {
      const target = name(step.threat.rival);
      const threat = describeThreat(step.threat, target, `${target}’s`, content);
      return { title: `${name(active)} ${threat}`, detail: `${target} may react.` };
    }
    case 'over':
      return { title: 'The game is over', detail: `The city falls to ${listed(step.winners.map(name))}.` };
  }
}

function describeThreat(threat: Threat, whom: string, whose: string, content: Content): string {
  if (threat.type === 'commandeer') return `demands ${whose} ${RESOURCE_NAMES[threat.resource]}`;
  const citizen = withArticle(citizenOf(content, threat.citizen).name);
  if (threat.type === 'passed-traitor') return `passes ${citizen} to ${whom}`;
  return `plays ${citizen} on ${threat.building ? `${whose} ${buildingOf(content, threat.building).name}` : whom}`;
}

/** What a threat would cost, told to its target. A card's own text speaks to whoever plays it. */
export function stakeOf(threat: Threat, hand: Stock, content: Content): string {
  if (threat.type === 'commandeer') {
    const held = `You hold ${hand[threat.resource] || 'none'}.`;
    const { next } = threat;
    return next?.rival === threat.rival ? `${held} A demand for your ${RESOURCE_NAMES[next.resource]} follows.` : held;
  }
  const { effect } = citizenOf(content, threat.citizen);
  if (threat.type === 'passed-traitor' || effect.type === 'betray') {
    return `You would have ${content.traitor.penalty} less Influence until you paid to be rid of it.`;
  }
  if (effect.type === 'seize') return `You would lose ${plural(effect.cards, 'resource')} at random.`;
  if (effect.type === 'inspect') return 'They would see your resources and take one.';
  const { name, influence } = buildingOf(content, must(threat.building));
  return `You would lose your ${name}${influence > 0 ? ` and its ${influence} Influence` : ''}.`;
}
