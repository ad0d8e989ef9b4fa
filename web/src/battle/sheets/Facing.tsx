import './Facing.css';
import type { Brigade } from '../../api/battle';
import { Flag } from '../../game/Flag';
import { national } from '../../game/sides';

/** A brigade's colour, as its stands wear it. */
export function Facing({ brigade: { colour, side }, flagged }: { brigade: Brigade; flagged?: boolean }) {
  return (
    <>
      {flagged && (
        <svg class="small-flag" viewBox="0 0 60 40" role="img" aria-label={national[side]}>
          <Flag side={side} />
        </svg>
      )}
      <i class="facing-colour" style={{ background: colour }} />
    </>
  );
}
