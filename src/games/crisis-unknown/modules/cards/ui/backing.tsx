import briefcase from 'glyph:briefcase';
import capitol from 'glyph:capitol';
import microscope from 'glyph:microscope';
import microphone from 'glyph:old-microphone';
import type { ReactNode } from 'react';
import { Segmented } from '../../../../../client/kit/controls.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { signed } from '../../../../../engine/words.ts';
import { BACKING_NAMES, type Backing } from '../../../../partnerships/public/cards.ts';
import { standingOf, ventureOf } from '../../../public/board.ts';
import { inForce, type Law } from '../../../public/numbers.ts';
import type { Say } from '../../../public/say.ts';
import { CRISIS, type NationId, type TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { Picker, TeamPicker } from '../../../ui/parts/pickers.tsx';
import { useDecision, useTeam } from '../../../ui/parts/seat.tsx';
import type { BackingUse } from '../public/types.ts';
import type { Art } from './card-art.ts';
import { HandCard, PlayButton } from './hand-card.tsx';

const ART: Record<Backing, Art> = {
  political: { glyph: capitol, colour: '#9c3340' },
  media: { glyph: microphone, colour: '#7a4aa0' },
  business: { glyph: briefcase, colour: '#2b5f9e' },
  expert: { glyph: microscope, colour: '#9a5a0c' },
};

const DIRECTIONS = [
  { value: 'up', label: 'Steady them' },
  { value: 'down', label: 'Shake them' },
] as const;

export function backingText(law: Law, backing: Backing, say: Say, team?: TeamId): string {
  return {
    political: say`Give any nation one more vote card this round.`,
    media: say`Move any nation’s stability up or down by ${inForce(law, 'mediaSwing', team)}.`,
    business: say`Raise ${inForce(law, 'businessCapital', team)} Capital.`,
    expert: 'Advance one of your projects by a step, or research the crisis.',
  }[backing];
}

export function BackingCard({ backing, copies }: { backing: Backing; copies: number }): ReactNode {
  const { board, say } = useFacts();
  const text = backingText(board, backing, say, useTeam().id);
  const [open, setOpen] = useOpened<string>('card');
  const id = `${backing} backing`;
  const title = `${BACKING_NAMES[backing]} backing`;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <HandCard id={id} kind="Backing" title={title} copies={copies} {...ART[backing]}>
        {text}
      </HandCard>
      {open === id && (
        <Sheet title={title} onClose={close} stacked>
          <p>{text}</p>
          {backing === 'business' && <Play use={{ backing }} onPlayed={close} />}
          {backing === 'expert' && <Expert onPlayed={close} />}
          {(backing === 'political' || backing === 'media') && <OnNation backing={backing} onPlayed={close} />}
        </Sheet>
      )}
    </>
  );
}

function Play({ use, onPlayed }: { use: BackingUse | undefined; onPlayed(): void }): ReactNode {
  return <PlayButton action={use && { type: 'play-backing', use }} onPlayed={onPlayed} />;
}

function OnNation({ backing, onPlayed }: { backing: 'political' | 'media'; onPlayed(): void }): ReactNode {
  const { board, say } = useFacts();
  const team = useTeam();
  const own = team.nation ? team.id : undefined;
  const [nation, setNation] = useKeptFor<NationId | undefined>('round', `${backing} backing for`, own);
  const [direction, setDirection] = useKeptFor<'up' | 'down'>('round', 'media backing’s direction', 'up');
  const use = (on: NationId): BackingUse =>
    backing === 'media' ? { backing, nation: on, direction } : { backing, nation: on };
  const stability = (of: NationId): ReactNode =>
    backing === 'media' && say`Stability ${signed(standingOf(board, of).stability)}`;
  return (
    <>
      <TeamPicker
        label={say`Choose a nation`}
        options={board.nations}
        value={nation}
        onChange={setNation}
        note={stability}
      />
      {backing === 'media' && (
        <Segmented label="Direction" value={direction} choices={DIRECTIONS} onChange={setDirection} />
      )}
      <Play use={nation === undefined ? undefined : use(nation)} onPlayed={onPlayed} />
    </>
  );
}

function Expert({ onPlayed }: { onPlayed(): void }): ReactNode {
  const { board, names } = useFacts();
  const { nation } = useTeam();
  const ventures = useDecision('desk')?.ask.ventures ?? [];
  const [chosen, setChosen] = useKeptFor<string | undefined>('round', 'expert backing for', undefined);
  const uses = new Map(ventures.map((venture) => [`${venture.nation}:${venture.corporation}`, venture]));
  const options = [...uses.keys(), ...(board.crisis ? [CRISIS] : [])];
  const describe = (id: string): string => {
    const partners = uses.get(id);
    const venture = partners && ventureOf(board, partners);
    if (!venture) return 'Research the crisis';
    return `${names.project(venture.project)}, with ${names.the.team(nation ? venture.corporation : venture.nation)}`;
  };
  if (options.length === 0) return <p className="muted">You have no project under way, and no crisis has broken.</p>;
  return (
    <>
      <Picker label="Put them to work on" options={options} value={chosen} onChange={setChosen}>
        {describe}
      </Picker>
      <Play
        use={chosen && options.includes(chosen) ? { backing: 'expert', venture: uses.get(chosen) ?? null } : undefined}
        onPlayed={onPlayed}
      />
    </>
  );
}
