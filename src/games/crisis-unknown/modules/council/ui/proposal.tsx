import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { TextArea } from '../../../../../megagame/ui/fields.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { describeEffects } from '../../../public/describe-effects.ts';
import { futilityOf } from '../../../public/futility.ts';
import { get } from '../../../public/lookup.ts';
import { LONGEST_TITLE } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Futile } from '../../../ui/parts/futile.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { TargetPicker } from '../../../ui/parts/pickers.tsx';
import type { Open } from '../../../ui/parts/seat.tsx';
import type { CouncilAnswers } from '../public/types.ts';
import { cardsNeeded, PROPOSAL_THRESHOLD, THRESHOLD_NAMES } from '../public/votes.ts';
import { KindLabel } from './chamber.tsx';

interface ProposalProps {
  decision: Open<'proposal'> | Open<'council'>;
  onClose(): void;
}

export function Proposal({ decision, onClose }: ProposalProps): ReactNode {
  const facts = useFacts();
  const { board, reference, names } = facts;
  const [choice, choose] = useOpened<{ resolution: string } | 'text'>('resolution');
  const chosen = typeof choice === 'object' ? get(reference.resolutions, choice.resolution) : choice;
  const [targets, setTargets] = useKeptFor<Targets>('round', `resolution:${JSON.stringify(choice)}`, {});
  const [words, setWords] = useKeptFor('game', 'resolution in words', { title: '', text: '' });
  const send = async (action: CouncilAnswers['proposal']): Promise<void> => {
    if (!(await decision.act(action))) return;
    onClose();
    choose(undefined);
    if (action.type === 'propose-text') setWords(undefined);
  };
  const foot = (action: CouncilAnswers['proposal'], verb: string, missing?: string): ReactNode => {
    const problem = missing ?? decision.refusal(action);
    return (
      <div className="cu-footer">
        {problem && <p className="muted">{problem}</p>}
        <div className="actions">
          <Button onClick={() => choose(undefined)}>Back</Button>
          <SendButton tone="primary" disabled={problem !== undefined} onClick={() => send(action)}>
            {verb}
          </SendButton>
        </div>
      </div>
    );
  };

  if (chosen === 'text') {
    const [title, text] = [words.title.trim(), words.text.trim()];
    const missing = title && text ? undefined : 'It needs a title and a text.';
    return (
      <Sheet title="In your own words" onClose={onClose} wide stacked>
        <p className="muted">A facilitator decides what it would do, and then tables it.</p>
        <label className="field">
          <span>Title</span>
          <input
            maxLength={LONGEST_TITLE}
            value={words.title}
            onChange={({ target }) => setWords({ ...words, title: target.value })}
          />
        </label>
        <TextArea
          label={names.say`What the Council resolves`}
          rows={4}
          value={words.text}
          onChange={(typed) => setWords({ ...words, text: typed })}
        />
        {foot({ type: 'propose-text', title, text }, 'Send', missing)}
      </Sheet>
    );
  }
  if (chosen) {
    return (
      <Sheet title={chosen.title} onClose={onClose} wide stacked>
        <p className="muted">{chosen.text}</p>
        <Effects effects={chosen.effects} scope={{ ...targets, self: decision.ask.nation }} />
        <TargetPicker kinds={chosen.targets} targets={targets} onChange={setTargets} />
        {chosen.targets.every((kind) => targets[kind]) && (
          <Futile reason={futilityOf(facts, chosen.effects, { ...targets, self: decision.ask.nation })} />
        )}
        {foot({ type: 'propose', resolution: chosen.id, targets }, 'Table it')}
      </Sheet>
    );
  }

  return (
    <Sheet title="Propose a resolution" onClose={onClose} wide stacked>
      <p className="muted">
        {board.council.cards === 0
          ? `Your proposal will need ${THRESHOLD_NAMES[PROPOSAL_THRESHOLD]} dealt as Play starts.`
          : `Your proposal will need ${cardsNeeded(PROPOSAL_THRESHOLD, board.council.cards)} of this round’s ${board.council.cards} cards.`}
      </p>
      <div className="cu-papers">
        {reference.resolutions
          .filter((template) => template.targets.length > 0)
          .map((template) => (
            <button
              key={template.id}
              type="button"
              className="cu-paper cu-template"
              data-kind={template.kind}
              onClick={() => choose({ resolution: template.id })}
            >
              <KindLabel kind={template.kind} />
              <b>{template.title}</b>
              <span className="muted">{describeEffects(template.effects, names).join(' ')}</span>
            </button>
          ))}
      </div>
      {decision.ask.freeText && (
        <Button onClick={() => choose('text')}>
          <PenLine size={18} /> Write your own
        </Button>
      )}
    </Sheet>
  );
}
