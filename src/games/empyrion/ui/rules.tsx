import type { ReactNode } from 'react';
import { HouseMark, RulesSection, Ruling, RulingMark, Variants } from '../../../client/kit/rules.tsx';
import { sum } from '../../../engine/lists.ts';
import { listed, plural } from '../../../engine/words.ts';
import { abilityText, effectText } from '../public/card-text.ts';
import { CITIZENS_DEALT, type Content, type Duel, deckSize, RESOURCES_DEALT } from '../public/cards.ts';
import { RECRUIT_PRICE, spellCost } from '../public/payment.ts';
import { RESOURCE_NAMES, RESOURCES } from '../public/resources.ts';
import { variantsOf } from '../public/variants.ts';
import { BuildingCard, CitizenCard, ResourceCard, Showcase } from './cards.tsx';

export function Rules({ reference }: { reference: Content }): ReactNode {
  const built = sum(reference.buildings.map(({ influence }) => influence));
  return (
    <>
      <Variants variants={variantsOf(reference)} />
      <RulesSection title="The aim">
        <p>
          You lead one of the factions that want to run the city. Buildings and Citizens give you{' '}
          <strong>Influence</strong>, and the first to hold {reference.influenceToWin} becomes Grand Scion on the spot.
          {built < reference.influenceToWin && ` The buildings come to only ${built}, so you will need Citizens too.`}
        </p>
        <p>
          Everyone starts with {RESOURCES_DEALT} resources and {CITIZENS_DEALT} Citizens, all secret. The first player
          is drawn by lot. If nobody has won after {plural(reference.roundLimit, 'round')}, the most Influence wins, and
          a tie is shared. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="A turn">
        <ol>
          <li>
            <strong>Resource Phase.</strong> Either <strong>gather</strong> the top resource of the deck, or{' '}
            <strong>commandeer</strong>: name a rival and a resource, and take one if they have it. A miss gets you
            nothing, and the whole table hears the result.
          </li>
          <li>
            <strong>Play Phase.</strong> Build, recruit and play Citizens, in any order and as often as you can pay. A
            Citizen costs {RECRUIT_PRICE}, and cannot be played in the turn in which you draw it.
          </li>
        </ol>
      </RulesSection>
      <GameOfTwo duel={reference.duel} />
      <Resources content={reference} />
      <Buildings content={reference} />
      <Citizens content={reference} />
      <Defences content={reference} />
    </>
  );
}

function GameOfTwo({ duel: { goingSecond, goingSecondRound, reparations } }: { duel: Duel }): ReactNode {
  if (goingSecond + reparations === 0) return null;
  return (
    <RulesSection title="A game of two">
      <ul>
        {reparations > 0 && (
          <li>
            <strong>Reparations.</strong> After your rival commandeers, hit or miss, you draw{' '}
            {plural(reparations, 'resource')}. A double attempt counts once. <HouseMark />
          </li>
        )}
        {goingSecond > 0 && (
          <li>
            Whoever goes second draws {plural(goingSecond, 'extra resource')} as their turn in round {goingSecondRound}{' '}
            begins. <HouseMark />
          </li>
        )}
      </ul>
    </RulesSection>
  );
}

function Resources({ content }: { content: Content }): ReactNode {
  return (
    <RulesSection title="Resources">
      <div className="em-five em-samples">
        {RESOURCES.map((resource) => (
          <ResourceCard key={resource} resource={resource} />
        ))}
      </div>
      <p>
        The deck holds {listed(content.resources.map(({ id, count }) => `${count} ${RESOURCE_NAMES[id]}`))}.{' '}
        <HouseMark />
      </p>
      <p>
        In a cost, “Misc.” (an empty ring on the cards) is any resource that you choose. When either deck runs out, its
        discards are shuffled. With no discards, nothing is drawn. <RulingMark />
      </p>
    </RulesSection>
  );
}

function Buildings({ content }: { content: Content }): ReactNode {
  return (
    <RulesSection title="Buildings">
      <p>
        You may have one of each. Its Influence counts at once, and its ability starts when your turn ends. A building
        that is lost takes its Influence along, and can be built again.
      </p>
      <ul className="plain-list em-gallery">
        {content.buildings.map(({ id, fullName, cost, influence }) => (
          <li key={id}>
            <Showcase card={<BuildingCard id={id} content={content} />}>
              <strong>{fullName}</strong>
              <p>{abilityText(id, content)}</p>
              <p className="muted">
                {influence} Influence, for {spellCost(cost)}
              </p>
            </Showcase>
          </li>
        ))}
      </ul>
      <ul>
        <Ruling>
          The rulebook prints two abilities for Propaganda Control. The host chooses, and here it{' '}
          {content.propaganda === 'gather' ? 'gathers two cards' : 'works as ERIC does'}.
        </Ruling>
        <Ruling>
          Two attempts are declared together, at one rival or two. One that is denied or blocked gains nothing. A single
          attempt never risks a building.
        </Ruling>
        <Ruling>A Firewall needs no upkeep, nothing blocks the Marketplace, and the Villa never fails.</Ruling>
      </ul>
    </RulesSection>
  );
}

function Citizens({ content }: { content: Content }): ReactNode {
  const { expelCost, passCost } = content.traitor;
  return (
    <RulesSection title="Citizens">
      <p>
        Play them in your own Play Phase, unless they are reactions. Those dealt at the start are ready at once. A
        played Citizen is discarded, and any Influence that it gave stays. <RulingMark />
      </p>
      <p>
        The rulebook describes no Citizen, so all {deckSize(content.citizens)} are Brink’s own. <HouseMark />
      </p>
      <ul className="plain-list em-gallery">
        {content.citizens
          .filter(({ count }) => count > 0)
          .map(({ id, name, count, effect }) => (
            <li key={id}>
              <Showcase card={<CitizenCard id={id} content={content} />}>
                <strong>{name}</strong>
                <p>{effectText(effect, content)}</p>
                <p className="muted">{plural(count, 'card')}</p>
              </Showcase>
            </li>
          ))}
      </ul>
      <p>
        A Traitor stays in front of its victim. In their Play Phase they may pay {plural(expelCost, 'resource')} to
        discard it, or {passCost} to plant it on someone else. Each can be passed on only once. <HouseMark />
      </p>
    </RulesSection>
  );
}

function Defences({ content: { reactionSeconds, turnSeconds } }: { content: Content }): ReactNode {
  return (
    <RulesSection title="Defending yourself">
      <ul>
        <Ruling>
          An attempt to commandeer meets your Firewall first, whether or not you hold the card. Next you may block it
          with a Citizen. Only then does it reach your hand. A Firewall does not stop Citizens.
        </Ruling>
        <li className="screen-only">
          You are asked to react whenever you hold any Citizen, so the question gives nothing away. The shield beside
          your name sets a secret standing answer: ask, always block or never block. Over days it starts as always
          block, so that no turn waits a day for a reaction. <RulingMark />
        </li>
        {reactionSeconds > 0 && (
          <li className="screen-only">
            You have {reactionSeconds} seconds to react, and then the move goes through. <HouseMark />
          </li>
        )}
        {turnSeconds > 0 && (
          <li>
            A turn may take {turnSeconds} seconds. A late player gathers a card, if they have not, and their turn ends.{' '}
            <HouseMark />
          </li>
        )}
        <li className="screen-only">
          Beside each rival is a note of what you have been able to learn of their hand: “1+” is at least one such card,
          and “0” is none.
        </li>
      </ul>
    </RulesSection>
  );
}
