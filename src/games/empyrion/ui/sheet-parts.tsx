import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import type { BuildingId, Cost } from '../public/cards.ts';
import { check } from '../public/check.ts';
import { cardsNeeded, proposePayment } from '../public/payment.ts';
import { RESOURCE_NAMES, type Resource, type Stock, without } from '../public/resources.ts';
import type { Action, PlayAsk } from '../public/types.ts';
import { CardButton, ResourceCard } from './cards.tsx';
import { playObstacle, useScene } from './scene.ts';
import { Stacks } from './stacks.tsx';
import { wasteIn } from './waste.ts';

export function TableSheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { pickUp } = useScene();
  return (
    <Sheet title={title} onClose={() => pickUp(undefined)} stacked>
      {children}
    </Sheet>
  );
}

interface WhenAbleProps {
  obstacle(ask: PlayAsk): string | undefined;
  children(ask: PlayAsk): ReactNode;
}

/** The controls of a Play Phase move, or the reason that it cannot be made. */
export function WhenAble({ obstacle, children }: WhenAbleProps): ReactNode {
  const scene = useScene();
  const reason = playObstacle(scene, obstacle);
  return reason || !scene.playing ? <p className="em-reason">{reason}</p> : children(scene.playing);
}

interface CommitProps {
  verb: string;
  /** The move, or else what has still to be chosen. */
  action: Action | string;
  /** In place of making the move at once. */
  onCommit?(): void;
}

/** The button that makes a move, with what is wrong with the move so far. */
export function Commit({ verb, action, onCommit }: CommitProps): ReactNode {
  const scene = useScene();
  const { ask, content, sending, playedAtDeadline, answer } = scene;
  const move = typeof action === 'string' ? undefined : action;
  const reason = typeof action === 'string' ? action : ask && check(ask, action, content);
  const waste = move && reason === undefined ? wasteIn(move, scene) : undefined;
  return (
    <div className="em-commit spread">
      <p className={waste ? 'error' : 'muted'} role="status">
        {reason ?? waste ?? (playedAtDeadline && 'Left open, this is played when your time runs out.')}
      </p>
      <Button
        tone="primary"
        disabled={sending || reason !== undefined}
        onClick={onCommit ?? (() => move && answer(move))}
      >
        {waste ? `${verb} anyway` : verb}
      </Button>
    </div>
  );
}

interface PickerProps {
  /** The headings of the chosen cards and of the rest. */
  labels: [string, string];
  pool: Stock;
  most: number;
  chosen: Resource[];
  onChange(chosen: Resource[]): void;
}

/** Cards move between two rows at a tap. When the upper row is full, a new card takes the last one's place. */
export function Picker({ labels, pool, most, chosen, onChange }: PickerProps): ReactNode {
  return (
    <div className="em-picker">
      <h3 className="eyebrow">{labels[0]}</h3>
      <ul className="plain-list em-five" aria-label={labels[0]}>
        {chosen.map((resource, place) => (
          <li key={place}>
            <CardButton
              aria-label={`Put back ${RESOURCE_NAMES[resource]}`}
              onClick={() => onChange(chosen.toSpliced(place, 1))}
            >
              <ResourceCard resource={resource} />
            </CardButton>
          </li>
        ))}
        {chosen.length < most && <li className="em-space" aria-hidden="true" />}
      </ul>
      <h3 className="eyebrow">{labels[1]}</h3>
      <Stacks
        label={labels[1]}
        stock={without(pool, chosen)}
        verb="Choose"
        repeats
        onPick={(resource) => onChange([...chosen.slice(0, most - 1), resource])}
      />
    </div>
  );
}

interface PaymentProps {
  obstacle(ask: PlayAsk): string | undefined;
  /** Any one of them will do. */
  costs: readonly Cost[];
  /** The one being paid for, which needs no sparing. */
  building?: BuildingId;
  choice?: 'pay' | 'payToPass';
  children(pay: Resource[], ask: PlayAsk): ReactNode;
}

/** Starts from the payment that best spares the buildings still to come. */
export function Payment({ obstacle, costs, building, choice = 'pay', children }: PaymentProps): ReactNode {
  const { content, choices, choose } = useScene();
  const paying = (ask: PlayAsk): ReactNode => {
    const planned = content.buildings.filter(({ id }) => id !== building && !ask.buildings.includes(id));
    const pay = choices[choice] ?? proposePayment(ask.resources, costs, planned) ?? [];
    return (
      <>
        <Picker
          labels={['You pay · tap a card to change', 'You keep']}
          pool={ask.resources}
          most={Math.max(...costs.map(cardsNeeded))}
          chosen={pay}
          onChange={(cards) => choose(choice, cards)}
        />
        {children(pay, ask)}
      </>
    );
  };
  return <WhenAble obstacle={obstacle}>{paying}</WhenAble>;
}
