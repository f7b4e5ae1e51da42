import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../client/kit/button.tsx';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { CARD_NAMES, isAsset } from '../public/cards.ts';
import { whyUnplayable } from '../public/moves.ts';
import type { PlayAsk } from '../public/types.ts';
import { countryOf, type Props } from './folder.tsx';
import { instruction, type TargetPlan } from './plan.ts';

interface TurnPromptProps {
  game: Props;
  ask: PlayAsk | undefined;
  plan: TargetPlan | undefined;
  onCancel(): void;
  onPass(): void;
}

export function TurnPrompt({ game, ask, plan, onCancel, onPass }: TurnPromptProps): ReactNode {
  const { result, active, step, drawPile } = game.view.public;
  const [deadline] = Object.values(game.clocks);
  const turn = drawPile === 0 ? 'turn, the last' : 'turn';
  if (result) return <Prompt title="War is declared" detail="Every dossier is open." />;
  if (!ask) {
    const doing = step.type === 'free-play' ? 'may play one of the discarded cards' : 'is deciding';
    return (
      <Prompt
        title={`${countryOf(game, active)}’s ${turn}`}
        detail={`${game.name(active)} ${doing}.`}
        deadline={deadline}
      />
    );
  }
  if (plan) {
    return (
      <Prompt yours title={CARD_NAMES[plan.card]} detail={instruction(plan, ask, game.reference)} deadline={deadline}>
        <IconButton icon={X} size={24} label="Put the card back" onClick={onCancel} />
      </Prompt>
    );
  }
  const free = ask.type === 'free-play';
  const playable = ask.cards.filter((card) => !whyUnplayable(ask, card));
  const options = [playable.some(isAsset) && 'stockpile', !playable.every(isAsset) && 'play an order'].filter(Boolean);
  const choice = options.length > 0 ? `You may ${options.join(' and ')}.` : 'You have nothing to play.';
  return (
    <Prompt
      yours
      title={free ? 'Your free play' : `Your ${turn}`}
      detail={free ? 'Play one discard, face up.' : choice}
      deadline={deadline}
    >
      <Button tone={playable.length === 0 ? 'primary' : undefined} disabled={game.sending} onClick={onPass}>
        {free ? 'Play none' : ask.played.faceDown || ask.played.faceUp ? 'End turn' : 'Pass'}
      </Button>
    </Prompt>
  );
}
