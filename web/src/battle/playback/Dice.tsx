import './Dice.css';
import type { Die as Cast } from '../../api/battle';
import { Die } from '../../game/Die';

export function TenSider({ figure }: { figure: number }) {
  return (
    <svg class="ten-sider" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 .5l11.3 10.5v4.5L12 23.5.7 15.5V11z" />
      <path class="facet" d="M12 .5l8.3 15.7L12 20.6l-8.3-4.4zM.7 15.5l3 .7m19.6-.7l-3 .7M12 20.6v2.9" />
      <text x="12" y="17" class={figure === 10 ? 'ten' : undefined}>
        {figure}
      </text>
    </svg>
  );
}

/** A success is solid and a failure pale, so that neither rests on hue. */
function Throw({ die: { faces, value, success } }: { die: Cast }) {
  if (faces === 6) return <Die face={value} />;
  const figures = faces === 100 ? [Math.floor(value / 10), value % 10] : [value];
  const verdict = success === null ? '' : success ? ', a success' : ', a failure';
  return (
    <span class={success ? 'throw success' : 'throw'} role="img" aria-label={`${figures.join('')}${verdict}`}>
      {figures.map((figure) => (
        <TenSider figure={figure} />
      ))}
    </span>
  );
}

export function Dice({ dice }: { dice: Cast[] }) {
  return dice.length === 0 ? null : (
    <span class={dice.length > 2 ? 'throws handful' : 'throws'}>
      {dice.map((die) => (
        <Throw die={die} />
      ))}
    </span>
  );
}
