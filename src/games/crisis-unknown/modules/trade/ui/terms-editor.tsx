import { type ReactNode, useState } from 'react';
import { OptionList } from '../../../../../client/kit/controls.tsx';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { count } from '../../../../../engine/lists.ts';
import { BACKING_NAMES, BACKINGS } from '../../../../partnerships/public/cards.ts';
import { isNation } from '../../../public/board.ts';
import { describeTargets } from '../../../public/describe-effects.ts';
import { AREA_NAMES, AREAS, LONGEST_TITLE, type TeamId } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { CardEffects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { thirdTeams } from '../public/pledges.ts';
import type { Pledge, Terms } from '../public/types.ts';

/** What can be asked for, since nobody knows what another team holds. */
const MOST_ASKED = { goods: 40, cards: 4 };

interface TermsEditorProps {
  title: string;
  by: TeamId;
  to: TeamId;
  /** What the giver has, when that is this team. */
  held?: Goods;
  motions: readonly string[];
  terms: Terms;
  onChange(terms: Terms): void;
}

/** One side of an offer. What is seldom traded is folded away. */
export function TermsEditor(props: TermsEditorProps): ReactNode {
  const { title, by, to, held, motions, terms, onChange } = props;
  const { board, names, say } = useFacts();
  const { goods, pledges } = terms;
  const [startsOpen] = useState(pledges.some(({ type }) => type !== 'contract'));
  const setGoods = (changed: Partial<Goods>): void => onChange({ ...terms, goods: { ...goods, ...changed } });
  const words = pledges.find((pledge) => pledge.type === 'words');
  const setWords = (text: string): void =>
    onChange({ ...terms, pledges: [...pledges.filter((pledge) => pledge !== words), { type: 'words', text }] });
  const target = pledges.find((pledge) => pledge.type === 'target');
  const setTarget = (team: TeamId): void => {
    const others = pledges.filter((pledge) => pledge !== target);
    onChange({ ...terms, pledges: team ? [...others, { type: 'target', team }] : others });
  };
  const contracts = isNation(board, by) && !isNation(board, to) ? AREAS : [];
  const votes = isNation(board, by) ? board.council.motions.filter(({ id }) => motions.includes(id)) : [];
  const cards = <CardAmounts title={title} held={held} goods={goods} onChange={setGoods} />;
  return (
    <fieldset className="cu-terms framed">
      <legend>{title}</legend>
      <Pledges
        {...props}
        label="A promise of a contract"
        options={contracts.map((area) => [say(AREA_NAMES[area]), { type: 'contract', area }])}
      />
      {(['capital', 'supportCards'] as const).map((field) => {
        const name = field === 'capital' ? say`Capital` : say`Support cards`;
        return (
          <Amount
            key={field}
            label={`${title}: ${name}`}
            note={held && `You have ${held[field]}`}
            value={goods[field]}
            max={held?.[field] ?? MOST_ASKED.goods}
            onChange={(amount) => setGoods({ [field]: amount })}
          >
            {name}
          </Amount>
        );
      })}
      {held && cards}
      <details className="cu-more" open={startsOpen}>
        <summary>{held ? 'Other promises' : 'Cards and other promises'}</summary>
        <div className="mg-stack">
          {!held && cards}
          <Pledges
            {...props}
            label="A promise of a vote"
            options={votes.map(({ id, title: motion, targets }) => [
              `${motion} ${describeTargets(targets, names)}`,
              { type: 'vote', motion: id },
            ])}
          />
          <Pledges {...props} label="A promise of peace" options={[['Peace', { type: 'peace' }]]} />
          <select
            aria-label={`${title}: a move against a team`}
            value={target?.team ?? ''}
            onChange={(event) => setTarget(event.target.value)}
          >
            <option value="">No move against a team</option>
            <OptionList
              of={thirdTeams(board, by, to).map((team) => [team, `A move against ${names.the.team(team)}`])}
            />
          </select>
          <input
            aria-label={`${title}: a promise in words`}
            placeholder="A promise in your own words"
            maxLength={LONGEST_TITLE}
            value={words?.text ?? ''}
            onChange={(event) => setWords(event.target.value)}
          />
        </div>
      </details>
    </fieldset>
  );
}

type PledgesProps = TermsEditorProps & { label: string; options: [string, Pledge][] };

function Pledges({ label, options, terms, onChange }: PledgesProps): ReactNode {
  if (options.length === 0) return null;
  return (
    <fieldset className="cu-picker">
      <legend className="eyebrow">{label}</legend>
      {options.map(([name, pledge]) => {
        const others = terms.pledges.filter((other) => JSON.stringify(other) !== JSON.stringify(pledge));
        const made = others.length < terms.pledges.length;
        return (
          <button
            key={name}
            type="button"
            className="cu-tile"
            aria-pressed={made}
            onClick={() => onChange({ ...terms, pledges: made ? others : [...others, pledge] })}
          >
            {name}
          </button>
        );
      })}
    </fieldset>
  );
}

interface CardAmountsProps {
  title: string;
  held: Goods | undefined;
  goods: Goods;
  onChange(changed: Partial<Goods>): void;
}

function CardAmounts({ title, held, goods, onChange }: CardAmountsProps): ReactNode {
  const { reference, names } = useFacts();
  const byTitle = reference.events.toSorted((one, other) => one.title.localeCompare(other.title));
  const copies = (cards: string[], card: string): number => count(cards, (other) => other === card);
  const setCopies = (card: string, amount: number): void =>
    onChange({ events: [...goods.events.filter((other) => other !== card), ...Array<string>(amount).fill(card)] });
  return (
    <>
      {[...new Set((held ?? goods).events)].sort().map((card) => (
        <Amount
          key={card}
          label={`${title}: ${names.card(card)}`}
          note={
            <Explain title={names.card(card)} detail={<CardEffects card={card} />}>
              Event card
            </Explain>
          }
          value={copies(goods.events, card)}
          max={held ? copies(held.events, card) : MOST_ASKED.cards}
          onChange={(amount) => setCopies(card, amount)}
        >
          {names.card(card)}
        </Amount>
      ))}
      {!held && (
        <select aria-label="Ask for an event card" value="" onChange={(event) => setCopies(event.target.value, 1)}>
          <option value="">Ask for an event card…</option>
          <OptionList of={byTitle.map((card) => [card.id, card.title])} />
        </select>
      )}
      {BACKINGS.filter((backing) => !held || held.backing[backing] > 0).map((backing) => (
        <Amount
          key={backing}
          label={`${title}: ${BACKING_NAMES[backing]} backing`}
          value={goods.backing[backing]}
          max={held?.backing[backing] ?? MOST_ASKED.cards}
          onChange={(amount) => onChange({ backing: { ...goods.backing, [backing]: amount } })}
        >
          {BACKING_NAMES[backing]} backing
        </Amount>
      ))}
    </>
  );
}
