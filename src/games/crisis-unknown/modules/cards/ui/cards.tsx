import megaphone from 'glyph:megaphone';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Stepper } from '../../../../../client/kit/controls.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { BACKINGS } from '../../../../partnerships/public/cards.ts';
import { phaseOf } from '../../../phases.ts';
import type { ActionOf } from '../../../public/actions.ts';
import { describeCard } from '../../../public/describe-effects.ts';
import { get } from '../../../public/lookup.ts';
import { type EventCard, isWordsAlone } from '../../../public/reference.ts';
import { AREA_NAMES, AREAS } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { Picker, TargetPicker } from '../../../ui/parts/pickers.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { BackingCard } from './backing.tsx';
import { type Art, artOf } from './card-art.ts';
import { HandCard, PlayButton } from './hand-card.tsx';

export function Cards(): ReactNode {
  const { reference, say } = useFacts();
  const { goods, requests } = useTeam();
  const backings = BACKINGS.filter((backing) => goods.backing[backing] > 0);
  const [open, setOpen] = useOpened<string>('card');
  const held = [
    ...goods.events,
    ...backings.map((backing) => `${backing} backing`),
    ...(goods.supportCards > 0 ? [SUPPORT] : []),
  ];
  useEffect(() => {
    // A teammate has played or traded it, and the next of its kind must not open by itself.
    if (open !== undefined && !held.includes(open)) setOpen(undefined);
  });
  return (
    <>
      <Prompt title="Your team’s hand" detail="Any of you may play a card, in either phase." />
      <div className="mg-page">
        {requests.map(
          ({ id, card, title, owner }) =>
            card && (
              <Notice key={id} tone={owner ? 'good' : 'warn'}>
                <strong>{owner ? `${owner} is on it` : 'Waiting for a facilitator'}:</strong> {title}
              </Notice>
            ),
        )}
        {held.length === 0 && (
          <p className="cu-sealed">
            No cards. {say`Corporations`} draw event and {say`Support cards`} each round and will trade them. Backing
            cards are won at Partnerships.
          </p>
        )}
        <div className="cu-hand">
          {[...new Set(goods.events)].map((id) => (
            <Event key={id} card={get(reference.events, id)} copies={count(goods.events, (other) => other === id)} />
          ))}
          {backings.map((backing) => (
            <BackingCard key={backing} backing={backing} copies={goods.backing[backing]} />
          ))}
          {goods.supportCards > 0 && <Support copies={goods.supportCards} />}
        </div>
      </div>
    </>
  );
}

function Event({ card, copies }: { card: EventCard; copies: number }): ReactNode {
  const { names } = useFacts();
  const { id } = useTeam();
  const [open, setOpen] = useOpened<string>('card');
  const [targets, setTargets] = useKeptFor<Targets>('round', `card:${card.id}`, {});
  const close = (): void => setOpen(undefined);
  const { does, flavour } = describeCard(card, names);
  return (
    <>
      <HandCard id={card.id} kind="Event" title={card.title} copies={copies} {...artOf(card.effects)}>
        {does} <i>{flavour}</i>
      </HandCard>
      {open === card.id && (
        <Sheet title={card.title} onClose={close} wide={card.targets.includes('city')} stacked>
          <p className="cu-flavour">{card.text}</p>
          <TargetPicker kinds={card.targets} targets={targets} onChange={setTargets} />
          <PlayButton action={{ type: 'play-card', card: card.id, targets }} onPlayed={close}>
            <Effects effects={card.effects} scope={{ ...targets, self: id }} />
            {isWordsAlone(card) && <p>It goes to a facilitator, who says what it does. If they refuse, you keep it.</p>}
          </PlayButton>
        </Sheet>
      )}
    </>
  );
}

const SUPPORT = '$support';
const SUPPORT_ART: Art = { glyph: megaphone, colour: '#1d6a80' };

type SupportUse = ActionOf<'spend-support'>['on'];
const SUPPORT_USES: SupportUse[] = ['orders', ...AREAS];

function Support({ copies }: { copies: number }): ReactNode {
  const { say } = useFacts();
  const { inPlay } = phaseOf(useFacts().board);
  const { nation } = useTeam();
  const [open, setOpen] = useOpened<string>('card');
  const [on, setOn] = useKeptFor<SupportUse>('round', 'support-use', 'orders');
  const [wanted, setWanted] = useKeptFor('round', 'support-cards', 1);
  const amount = Math.min(copies, wanted);
  const close = (): void => setOpen(undefined);
  return (
    <>
      <HandCard id={SUPPORT} kind="Resource" title={say`Political Support`} copies={copies} {...SUPPORT_ART}>
        Worth {say`1 Support`} to {say`a nation`}, in any area. It expires when the round ends.
      </HandCard>
      {open === SUPPORT && (
        <Sheet title={plural(copies, say`Support card`)} onClose={close}>
          {nation && inPlay ? (
            <div className="stack">
              <Picker label="Spend on" options={SUPPORT_USES} value={on} onChange={(use) => setOn(use as SupportUse)}>
                {(use) =>
                  use === 'orders'
                    ? say`The Commander’s orders`
                    : `${say(AREA_NAMES[use as Exclude<SupportUse, 'orders'>])} operations`
                }
              </Picker>
              <div className="mg-spread">
                Cards <Stepper label="Cards" value={amount} min={1} max={copies} onChange={setWanted} />
              </div>
              <PlayButton action={{ type: 'spend-support', on, amount }} onPlayed={close} />
            </div>
          ) : (
            <div className="stack">
              <p>
                {nation
                  ? say`They are already counted in the Support on your sheet. Any that you do not spend there can be used in Play.`
                  : say`Only a nation can spend them. Offer them for contracts before the round ends.`}
              </p>
              <Button onClick={close}>Got it</Button>
            </div>
          )}
        </Sheet>
      )}
    </>
  );
}
