import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { listed, plural } from '../../../../../engine/words.ts';
import { cityOf } from '../../../public/board.ts';
import { idsOf } from '../../../public/lookup.ts';
import { mentionsIn } from '../../../public/mentions.ts';
import { total } from '../../../public/numbers.ts';
import type { CityId } from '../../../public/terms.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { CityBadge, CityPicker, Picker } from '../../../ui/parts/pickers.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { voteCards } from '../../council/public/votes.ts';
import { bidWorth } from '../public/sheet.ts';
import { MOST_CITY_BIDS } from '../public/types.ts';
import { AreaPanel, type DraftProps } from './areas.tsx';

export function Diplomacy({ draft }: DraftProps): ReactNode {
  const facts = useFacts();
  const { say } = facts;
  const [choosing, setChoosing] = useState(false);
  const { nation, sheet, secondVoteCost, left } = draft;
  const votes = voteCards(facts, nation, sheet.secondVote);
  const aligned = facts.reference.cities
    .filter(({ id }) => cityOf(facts.board, id).holder === nation)
    .map(({ name }) => name);
  const cards = (
    <span className="muted">
      <Figure title="Vote cards, before any city changes hands" lines={votes}>
        {plural(total(votes), 'vote card')}
      </Figure>
    </span>
  );
  return (
    <AreaPanel area="diplomacy" aside={cards}>
      <p className="muted">
        {aligned.length > 0
          ? `Aligned with you: ${listed(aligned)}.`
          : say`No city is aligned with you. Each one is a vote on the Council.`}
      </p>
      {bidWorth(facts.board, nation, sheet, say).map((bid) => (
        <CityBid key={bid.city} draft={draft} {...bid} />
      ))}
      {sheet.bids.length < MOST_CITY_BIDS && (
        <Button disabled={left <= 0} onClick={() => setChoosing(true)}>
          <Plus size={16} />{' '}
          {left > 0 ? `Bid on a city (${sheet.bids.length} of ${MOST_CITY_BIDS})` : say`No Support left for a city`}
        </Button>
      )}
      <label className="mg-spread cu-amount cu-check">
        <div>
          Second vote
          <small>One more vote card this round, for {say`${secondVoteCost} Support`}.</small>
        </div>
        <input
          type="checkbox"
          role="switch"
          aria-checked={sheet.secondVote}
          checked={sheet.secondVote}
          disabled={!sheet.secondVote && left < secondVoteCost}
          onChange={(event) => draft.edit({ field: 'secondVote', bought: event.target.checked })}
        />
      </label>
      {choosing && <CityChoice draft={draft} onClose={() => setChoosing(false)} />}
    </AreaPanel>
  );
}

function CityBid({ draft, city, lines }: DraftProps & ReturnType<typeof bidWorth>[number]): ReactNode {
  const { board, names, say } = useFacts();
  const held = useTeam().nation?.influence[city] ?? 0;

  const { holder } = cityOf(board, city);
  const note = (
    <>
      <Figure title={say`Your influence in ${names.city(city)}`} lines={[{ label: 'So far', amount: held }, ...lines]}>
        {say`Influence`} {held} → {held + total(lines)}
      </Figure>{' '}
      · {holder === null ? 'unaligned' : `aligned with ${holder === draft.nation ? 'you' : names.the.team(holder)}`}
    </>
  );
  return <Amount label={names.city(city)} note={note} {...draft.amount({ field: 'bid', city })} />;
}

function CityChoice({ draft, onClose }: DraftProps & { onClose(): void }): ReactNode {
  const { reference, say } = useFacts();
  const { nation, objectives } = useTeam();
  const open = idsOf(reference.cities).filter(
    (city) => !draft.ruined.includes(city) && !draft.sheet.bids.some((bid) => bid.city === city),
  );
  const named = mentionsIn(objectives.map(({ goal }) => goal)).filter(({ kind }) => kind === 'city');
  const wanted = open.filter((city) => named.some(({ word }) => word === city));
  const influence = (city: CityId): string =>
    nation?.influence[city] ? say`Your influence: ${nation.influence[city]}` : '';
  const bid = (city: CityId): void => {
    draft.amount({ field: 'bid', city }).onStep(1);
    onClose();
  };
  return (
    <Sheet title="Bid on a city" onClose={onClose} wide stacked>
      <p className="muted">
        Bids add up from round to round. A city aligns with the highest total, which casts its vote.
      </p>
      {wanted.length > 0 && (
        <Picker label="Named in your objectives" options={wanted} value={null} onChange={bid} note={influence}>
          {(city) => <CityBadge city={city} />}
        </Picker>
      )}
      <CityPicker
        options={open.filter((city) => !wanted.includes(city))}
        value={null}
        onChange={bid}
        note={influence}
      />
    </Sheet>
  );
}
