import type { QrCode } from '../../api/company';

export function Qr({ code: { size, path }, label }: { code: QrCode; label: string }) {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
