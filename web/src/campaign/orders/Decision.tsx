import { Outlook } from '../../adviser/advice/Outlook';
import { Proposals } from '../../adviser/advice/Proposals';
import type { Counsel } from '../../adviser/advice/useCounsel';
import type { CampaignViewWithFights } from '../../api/contact';
import type { Action } from '../../api/types';
import { ContactPanel } from '../../fight/ContactPanel';
import { RollPanel } from '../../game/RollPanel';
import { Problem } from '../../ui/Problem';
import { ChoiceList } from './ChoiceList';
import { ForceTabs, Muster } from './Muster';
import { PlaceForm } from './PlaceField';
import { Planner } from './Planner';
import type { Orders } from './useOrders';

interface Props {
  view: CampaignViewWithFights;
  orders: Orders;
  counsel: Counsel | null;
  problem: string | null;
  act: (...actions: Action[]) => void;
}

/** The controls for whatever is wanted now. */
export function Decision({ view, orders, counsel, problem, act }: Props) {
  const outlook = counsel && <Outlook counsel={counsel} />;
  if (view.planning && orders.draft) {
    return (
      <>
        {outlook}
        <Planner
          view={view}
          planning={view.planning}
          draft={orders.draft}
          orders={orders}
          counsel={counsel}
          problem={problem}
        />
      </>
    );
  }
  if (view.contact) {
    return (
      <>
        {outlook}
        <Problem words={problem} />
        <ContactPanel view={view} contact={view.contact} proposing={orders.proposing} act={act} />
        <Muster view={view} />
      </>
    );
  }
  return (
    <>
      {outlook}
      {view.roll && <RollPanel roll={view.roll} dice={view.dice} onRoll={act} />}
      <Problem words={problem} />
      {!orders.armed && <ForceTabs orders={orders} counsel={counsel} />}
      {orders.pick && <PlaceForm orders={orders} counsel={counsel} />}
      <Proposals counsel={counsel} orders={orders} />
      {orders.armed ? (
        <button class="button" onClick={orders.disarm}>
          Back to the other choices
        </button>
      ) : (
        orders.choices.length > 0 && <ChoiceList orders={orders} counsel={counsel} />
      )}
      <Muster view={view} />
    </>
  );
}
