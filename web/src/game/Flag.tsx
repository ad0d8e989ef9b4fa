import type { Side } from '../api/types';

/** 60 by 40. The Union flag is that of before 1801, without St Patrick's saltire. */
export function Flag({ side }: { side: Side }) {
  return (
    <svg width="60" height="40" stroke-linecap="butt">
      <path d="M0 0h60v40H0z" fill="#24488f" stroke="none" />
      {side === 'french' ? (
        <g stroke="none">
          <path d="M20 0h20v40H20z" fill="#fffaec" />
          <path d="M40 0h20v40H40z" fill="#c0302a" />
        </g>
      ) : (
        <g stroke="#fffaec" fill="none">
          <path d="M0 0l60 40M60 0L0 40" stroke-width="6" />
          <path d="M30 0v40M0 20h60" stroke-width="12" />
          <path d="M30 0v40M0 20h60" stroke-width="7.5" stroke="#c0302a" />
        </g>
      )}
    </svg>
  );
}
