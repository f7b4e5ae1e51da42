import { Initiatives } from '../../initiatives/ui/index.tsx';
import './lobby.css';
import { FileSignature, Gift, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { count } from '../../../../../engine/lists.ts';
import { capitalised, plural } from '../../../../../engine/words.ts';
import { Notice, Panel, Tag, type Tone } from '../../../../../megagame/ui/panel.tsx';
import { allows } from '../../../phases.ts';
import { standingOf } from '../../../public/board.ts';
import { inForce } from '../../../public/numbers.ts';
import { AREA_NAMES, AREAS } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { AREA_ICONS } from '../../../ui/parts/icons.ts';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision, useDecisions, useTeam } from '../../../ui/parts/seat.tsx';
import { Emblem } from '../../../ui/parts/team.tsx';
import { ObjectiveCard } from '../../objectives/ui/index.tsx';
import { areasOffered, isPromised } from '../public/pledges.ts';
import type { Contract } from '../public/types.ts';
import { Composer } from './composer.tsx';
import { IncomingOffer } from './incoming.tsx';
import { GoodsList, Refusal } from './offer.tsx';
import { isContract } from './pledges.ts';
import { OpenOffers, Promises } from './trades.tsx';

export function Lobby(): ReactNode {
  const { board, say } = useFacts();
  const { id, goods, objectives } = useTeam();
  const wanted = objectives.filter(({ goal }) => countsContracts(goal));
  const desk = useDecision('desk');
  const [courted, setCourted] = useOpened<Contract>('contract');
  const [answering, setAnswering] = useOpened<string>('answering');
  const incoming = useDecisions('offer');
  const answered = incoming.find(({ ask }) => ask.offer.id === answering);
  const choose = (contract: Contract): void => {
    const offer = incoming.find(({ ask }) => areasOffered(ask.offer, contract.nation).includes(contract.area));
    if (offer) setAnswering(offer.ask.offer.id);
    else setCourted(contract);
  };
  const contracts = board.nations.flatMap((nation) => Object.values(standingOf(board, nation).contracts));
  const held = count(contracts, (holder) => holder === id);
  const detail = say`Each pays ${inForce(board, 'contractCapital', id)} Capital a round. Tap one to make its nation an offer.`;
  return (
    <>
      <Prompt
        title={allows(board, 'sheet') ? 'Win contracts before the sheets go in' : 'Line up next round’s contracts'}
        detail={detail}
        yours={useDecision('ready') !== undefined}
      />
      <div className="mg-page">
        <div className="cu-lobby one-column">
          <div className="mg-stack">
            <Initiatives />
            <Panel
              title="Contracts"
              icon={<FileSignature size={18} />}
              aside={
                <Tag tone="accent">
                  {held} of {contracts.length} yours
                </Tag>
              }
            >
              <ContractBoard onChoose={choose} />
            </Panel>
          </div>
          <div className="mg-stack">
            <Panel title="What you can offer" icon={<Gift size={18} />}>
              <GoodsList goods={desk?.ask.goods ?? goods} />
            </Panel>
            <OpenOffers />
            <Promises />
            {wanted.length > 0 && (
              <Panel title="Contracts that you need" icon={<Target size={18} />}>
                {wanted.map((objective) => (
                  <ObjectiveCard key={objective.id} objective={objective} />
                ))}
              </Panel>
            )}
          </div>
        </div>
      </div>
      {answered && (
        <Sheet title="Their offer" onClose={() => setAnswering(undefined)} stacked>
          <IncomingOffer decision={answered} />
        </Sheet>
      )}
      {courted && (
        <Composer
          to={courted.nation}
          asking={{ type: 'contract', area: courted.area }}
          onClose={() => setCourted(undefined)}
        >
          <NationBackground {...courted} />
        </Composer>
      )}
    </>
  );
}

function countsContracts(part: unknown): boolean {
  if (typeof part === 'object' && part !== null) return Object.values(part).some(countsContracts);
  return part === 'contracts' || part === 'clients';
}

function ContractBoard({ onChoose }: { onChoose(contract: Contract): void }): ReactNode {
  const { board, names, say } = useFacts();
  return (
    <table className="cu-contracts">
      <thead>
        <tr>
          <td />
          {AREAS.map((area) => {
            const Icon = AREA_ICONS[area];
            return (
              <th key={area} scope="col" data-area={area}>
                <Icon size={16} /> {say(AREA_NAMES[area])}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {board.nations.map((nation) => (
          <tr key={nation}>
            <th scope="row" aria-label={names.team(nation)} title={names.team(nation)}>
              <Emblem team={nation} /> <bdi>{names.team(nation)}</bdi>
            </th>
            {AREAS.map((area) => (
              <td key={area}>
                <Cell nation={nation} area={area} onClick={() => onChoose({ nation, area })} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell({ nation, area, onClick }: Contract & { onClick(): void }): ReactNode {
  const { board, names, say } = useFacts();
  const { id, offers, promises } = useTeam();
  const holder = standingOf(board, nation).contracts[area];
  const offer = offers.findLast((one) => areasOffered(one, nation).includes(area));
  const standing = (): [string, Tone?] => {
    if (promises.some(({ by, to, pledge }) => by === nation && to === id && isContract(pledge, area)))
      return ['Promised', 'good'];
    if (offer?.status === 'open') return [offer.from === id ? 'Offer out' : 'Their offer', 'warn'];
    if (isPromised(board, nation, area)) return ['Taken'];
    if (offer?.status === 'declined' && offer.from === id) return ['Declined', 'danger'];
    if (holder === id) return ['Yours', 'accent'];
    return [holder ? '' : 'Open'];
  };
  const [word, tone] = standing();
  const label = `${names.team(nation)}, ${say(AREA_NAMES[area])}: ${holder ? `held by ${names.team(holder)}` : 'not awarded'}. ${word}`;
  return (
    <button
      type="button"
      data-tone={tone}
      data-taken={word === 'Taken' || undefined}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {holder && <Emblem team={holder} />}
      {word || <bdi>{names.team(holder)}</bdi>}
    </button>
  );
}

/** What a Lobbyist should know before naming a price. */
function NationBackground({ nation, area }: Contract): ReactNode {
  const { board, names, events, say } = useFacts();
  const { id, offers, promises } = useTeam();
  const last = offers.findLast((one) => one.from === id && areasOffered(one, nation).includes(area));
  const isOurs = promises.some(({ by, pledge }) => by === nation && isContract(pledge, area));
  const holder = standingOf(board, nation).contracts[area];
  const judged = events.flatMap((event) =>
    event.type === 'promise' && event.promise.by === nation && event.promise.to === id ? event.promise : [],
  );
  const kept = count(judged, (promise) => promise.kept === true);
  return (
    <>
      {last && <Refusal offer={last} />}
      <Notice>
        {holder ? `${names.team(holder)} holds` : 'Nobody holds'} the {say(AREA_NAMES[area])} contract.{' '}
        {isPromised(board, nation, area) && !isOurs && say`It is already promised to another corporation. `}
        {judged.length > 0
          ? `${capitalised(names.the.team(nation))} has kept ${kept} of its ${plural(judged.length, 'promise')} to you.`
          : 'A promise can be broken, and what you pay is not returned.'}
      </Notice>
    </>
  );
}
