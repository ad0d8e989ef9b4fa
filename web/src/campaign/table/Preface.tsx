import type { CampaignViewWithFights } from '../../api/contact';
import { counted } from '../../ui/words';

/** All that a newcomer needs to know before the first plan. */
export function Preface({ view: { quarters, quarters_to_win, turns, fights } }: { view: CampaignViewWithFights }) {
  return (
    <>
      <p>
        The Republic is at war with Britain, and only the sea lies between them. France wins on taking{' '}
        <b>
          {quarters_to_win} of London&rsquo;s {quarters.length} quarters
        </b>
        {turns > 0 ? `, and has ${counted(turns, 'turn')} in which to do it.` : ', however long that takes.'}
      </p>
      <p>
        Each turn brings a fresh expedition. It must run the blockade, outlast its food, find its beach and get ashore.
        Many never do, so be bold.
      </p>
      {fights && <p>When it comes to a fight, you may trust to the die or take command on the table.</p>}
      <p class="aside">What follows will be written here, with every die that is cast.</p>
    </>
  );
}
