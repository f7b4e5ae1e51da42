import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { futilityOf } from '../../../public/futility.ts';
import { targetOptions } from '../../../public/targets.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Futile } from '../../../ui/parts/futile.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { TargetPicker } from '../../../ui/parts/pickers.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { checkMeans, scopeOf } from '../public/terms.ts';
import type { Initiative, InitiativeKind } from '../public/types.ts';
import { KindTag, Terms } from './terms.tsx';

const WORDS: Record<InitiativeKind, { verb: string; note: string }> = {
  public: { verb: 'Do it', note: 'Everyone will be told, and it cannot be taken back.' },
  secret: { verb: 'Do it', note: 'Only your team will be told, and it cannot be taken back.' },
  accord: { verb: 'Propose it', note: 'Nothing happens until they sign, so go and talk to them.' },
  forecast: { verb: 'Announce it', note: 'Everyone will be told, and it cannot be taken back.' },
};

interface MenuProps {
  decision: Open<'initiative'>;
  of: readonly Initiative[];
  onChoose(initiative: string): void;
}

export function Menu({ decision: { ask }, of, onChoose }: MenuProps): ReactNode {
  const { say } = useFacts();
  const scope = { self: ask.means.team };
  return (
    <div className="cu-initiative-menu">
      {of.map((initiative) => {
        const { id, title, text, kind, effects } = initiative;
        const lack = kind === 'forecast' ? undefined : checkMeans(ask.means, effects, scope, say);
        return (
          <button key={id} type="button" className="cu-tile" data-initiative={id} onClick={() => onChoose(id)}>
            <span className="mg-spread">
              <b>{title}</b> <KindTag kind={kind} />
            </span>
            <small>{text}</small>
            <Terms initiative={initiative} scope={{}} />
            {lack && <small data-tone="warn">{lack}</small>}
          </button>
        );
      })}
    </div>
  );
}

interface ChoiceProps {
  decision: Open<'initiative'>;
  initiative: Initiative;
  onBack?(): void;
  onClose(): void;
}

/** Aims an initiative, and takes it. */
export function ChoiceSheet({ decision, initiative, onBack, onClose }: ChoiceProps): ReactNode {
  const facts = useFacts();
  const { sending } = useSeat();
  const { id, title, kind, effects, targets: kinds } = initiative;
  const { team } = decision.ask.means;
  const [targets, setTargets] = useKeptFor<Targets>('phase', `initiative:${id}`, {});
  const scope = scopeOf({ team, targets });
  const aims = kinds.flatMap((one) =>
    targetOptions(one, facts.board, facts.reference)
      .filter((option) => option !== team)
      .map((option) => ({ [one]: option })),
  );
  const action = { type: 'take-initiative', initiative: id, targets } as const;
  const refusal = decision.refusal(action);
  const futile = refusal || kind === 'forecast' ? undefined : futilityOf(facts, effects, scope);
  const take = async (): Promise<void> => {
    if (await decision.act(action)) onClose();
  };
  return (
    <Sheet title={title} onClose={onClose} stacked>
      <Terms initiative={initiative} scope={targets} />
      <TargetPicker kinds={kinds} targets={targets} onChange={setTargets} aims={aims} />
      <div className="cu-footer">
        <Futile reason={futile} />
        <p className="muted" role="status">
          {refusal ?? WORDS[kind].note}
        </p>
        <div className="actions">
          {onBack && (
            <Button onClick={onBack}>
              <ArrowLeft size={16} /> The others
            </Button>
          )}
          <Button tone="primary" disabled={sending || refusal !== undefined} onClick={take}>
            {WORDS[kind].verb}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
