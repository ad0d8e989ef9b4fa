import './Council.css';
import { Fragment } from 'preact';
import type { Company } from '../../api/company';
import type { Point } from '../../api/types';
import type { Orders } from '../../campaign/orders/useOrders';
import { type Camera, toScreen, type Viewport } from '../../ui/map/camera';
import { Cameo } from '../seats/Cameo';
import { callSign, seatOf } from '../seats/names';
import { draftOf, isPlan } from './proposing';

/** In pixels. Ashore, a flag must clear a force's counter. */
const staffHeight = { beach: 46, ashore: 78 };
const [hoist, fly] = [28, 130];

interface Props {
  company: Company;
  orders: Orders;
  camera: Camera;
  viewport: Viewport;
}

/** Each proposal's place, flagged with its author's name. A flag flies higher where another is in its way. */
export function Pennons({ company, orders, camera, viewport }: Props) {
  const flown: Point[] = [];
  const pennons = company.proposals.flatMap((proposal) => {
    if (!proposal.at) return [];
    const [left, foot] = toScreen(camera, proposal.at);
    let top = foot - staffHeight[isPlan(proposal.action) ? 'beach' : 'ashore'];
    while (flown.some(([x, y]) => Math.abs(x - left) < fly && Math.abs(y - top) < hoist)) top -= hoist;
    flown.push([left, top]);
    return [{ ...proposal, left, top, foot }];
  });
  return (
    <>
      {pennons.map(({ seat, action, label, at, left, top, foot }) => {
        const author = seatOf(company, seat);
        return (
          <Fragment key={seat}>
            <i class="pennon-staff" style={{ left, top, height: foot - top }} />
            <button
              class={left > viewport.width - fly ? 'pennon westward' : 'pennon'}
              style={{ left, top }}
              title={label}
              aria-label={`${callSign(author)} proposes: ${label}`}
              onClick={(event) => {
                event.stopPropagation();
                if (isPlan(action)) orders.revise(draftOf(action));
                else orders.light(at);
              }}
            >
              {author && <Cameo seat={author} />}
              <bdi>{callSign(author)}</bdi>
            </button>
          </Fragment>
        );
      })}
    </>
  );
}
