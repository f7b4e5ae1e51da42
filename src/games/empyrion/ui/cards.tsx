import type { ComponentProps, ReactNode } from 'react';
import './cards.css';
import face from 'glyph:cyborg-face';
import city from 'glyph:modern-city';
import { classes } from '../../../client/kit/classes.ts';
import { Explain } from '../../../client/kit/explain.tsx';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { range } from '../../../engine/lists.ts';
import { abilityText, effectText } from '../public/card-text.ts';
import { type BuildingId, buildingOf, type CitizenId, type Content, type Cost, citizenOf } from '../public/cards.ts';
import { costOf } from '../public/payment.ts';
import { RESOURCE_NAMES, type Resource } from '../public/resources.ts';
import { BUILDING_ART, portraitOf, RESOURCE_ART } from './art.ts';

export type Deck = 'resource' | 'citizen';

/** A card fills the width of its box, and prints more as it grows. Whatever holds it gives it an accessible name. */
function Card({ kind, hue, children }: { kind: string; hue: string; children: ReactNode }): ReactNode {
  return (
    <span className={classes('em-card', kind)} data-hue={hue} aria-hidden="true">
      <span className="em-face row">{children}</span>
    </span>
  );
}

export function CardBack({ deck }: { deck: Deck }): ReactNode {
  return (
    <Card kind="em-back" hue={deck}>
      <Glyph of={deck === 'resource' ? city : face} />
    </Card>
  );
}

export function ResourceCard({ resource }: { resource: Resource }): ReactNode {
  return (
    <Card kind="em-resource" hue={resource}>
      <Glyph of={RESOURCE_ART[resource]} />
      <b>{RESOURCE_NAMES[resource]}</b>
    </Card>
  );
}

export function CitizenCard({ id, content }: { id: CitizenId; content: Content }): ReactNode {
  const { name, effect } = citizenOf(content, id);
  const { picture, calling } = portraitOf(effect);
  return (
    <Card kind="em-citizen" hue={calling}>
      <Glyph of={picture} />
      <b>{name}</b>
      <span className="em-print">{effectText(effect, content)}</span>
    </Card>
  );
}

interface BuildingCardProps {
  id: BuildingId;
  content: Content;
  discount?: number;
  /** Shown in place of the cost, once it has been paid. */
  status?: ReactNode;
}

export function BuildingCard({ id, content, discount = 0, status }: BuildingCardProps): ReactNode {
  const building = buildingOf(content, id);
  return (
    <Card kind="em-building" hue="building">
      {building.influence > 0 && <span className="em-worth">{building.influence}</span>}
      <Glyph of={BUILDING_ART[id]} />
      <b>{building.name}</b>
      <span className="em-print">{abilityText(id, content)}</span>
      <span className="em-cost row">{status ?? <Price cost={costOf(building, discount)} />}</span>
    </Card>
  );
}

export function Pip({ resource }: { resource: Resource }): ReactNode {
  return <Glyph of={RESOURCE_ART[resource]} className="em-pip" data-hue={resource} />;
}

function Price({ cost }: { cost: Cost }): ReactNode {
  return (
    <>
      {cost.named.map((resource, index) => (
        <Pip key={index} resource={resource} />
      ))}
      {range(cost.misc).map((index) => (
        <i key={index} className="em-misc" />
      ))}
    </>
  );
}

/** A card beside what there is to say of it. */
export function Showcase({ card, children }: { card: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="em-showcase">
      {card}
      <div>{children}</div>
    </div>
  );
}

type ExplainedProps = { id: CitizenId; content: Content; dark?: boolean; children?: ReactNode };

/** A Citizen that is not the viewer's to play. A tap tells what it does. */
export function ExplainedCitizen({ id, content, dark, children }: ExplainedProps): ReactNode {
  const { name, effect } = citizenOf(content, id);
  return (
    <Explain title={name} detail={effectText(effect, content)} className={classes('em-piece', dark && 'is-dark')}>
      <CitizenCard id={id} content={content} />
      <span className="visually-hidden">{name}</span>
      {children}
    </Explain>
  );
}

type CardButtonProps = ComponentProps<'button'> & Partial<Record<'lit' | 'dark' | 'stack' | 'chosen', boolean>>;

/** A card that can be touched. */
export function CardButton({ lit, dark, stack, chosen, className, ...props }: CardButtonProps): ReactNode {
  const looks = classes(stack && 'is-stack', dark && 'is-dark', (lit || chosen) && 'is-lit', chosen && 'is-chosen');
  const state = lit ? 'Playable' : undefined;
  return <button type="button" className={classes('em-piece', looks, className)} aria-description={state} {...props} />;
}
