import './cards.css';
import type { CSSProperties, ReactNode } from 'react';
import { Glyph } from '../../../../../client/kit/glyph.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import type { DeskAction } from '../../../public/actions.ts';
import { futilityOfPlay } from '../../../public/futility.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Futile } from '../../../ui/parts/futile.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision } from '../../../ui/parts/seat.tsx';
import type { Art } from './card-art.ts';

interface HandCardProps extends Art {
  /** What its sheet is opened under. */
  id: string;
  kind: string;
  title: string;
  copies: number;
  /** What it does. */
  children: ReactNode;
}

export function HandCard({ id, ...face }: HandCardProps): ReactNode {
  const [, open] = useOpened<string>('card');
  return (
    <button type="button" className="cu-card column" onClick={() => open(id)}>
      <CardFace {...face} />
    </button>
  );
}

/** What is printed on a `cu-card`. */
export function CardFace({ kind, title, copies, glyph, colour, children }: Omit<HandCardProps, 'id'>): ReactNode {
  return (
    <>
      <span className="cu-card-art centred" style={{ '--card': colour } as CSSProperties}>
        <small>{kind}</small>
        {copies > 1 && <b>×{copies}</b>}
        <Glyph of={glyph} />
      </span>
      <strong>{title}</strong>
      <span className="cu-card-text">{children}</span>
    </>
  );
}

interface PlayButtonProps {
  /** Nothing, while a choice is still to be made. */
  action: DeskAction | undefined;
  onPlayed(): void;
  children?: ReactNode;
}

/** Plays a card, or says why it cannot be played or would do nothing. */
export function PlayButton({ action, onPlayed, children }: PlayButtonProps): ReactNode {
  const desk = useDecision('desk');
  const refusal = desk ? action && desk.refusal(action) : 'Cards are played in Planning or in Play.';
  const facts = useFacts();
  const futile = desk && action && !refusal ? futilityOfPlay(facts, desk.ask.team, action) : undefined;
  const play = async (): Promise<void> => {
    if (action && (await desk?.act(action))) onPlayed();
  };
  return (
    <div className="cu-footer">
      {children}
      {refusal && <p className="muted">{refusal}</p>}
      <Futile reason={futile} />
      <SendButton tone={futile ? 'danger' : 'primary'} disabled={!action || refusal !== undefined} onClick={play}>
        {futile ? 'Spend it anyway' : 'Play it'}
      </SendButton>
    </div>
  );
}
