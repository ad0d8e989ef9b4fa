import { useRef, useState } from 'preact/hooks';
import type { Link } from '../../api/company';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { useStateFor } from '../../ui/useStateFor';
import { Qr } from './Qr';

interface Props {
  link: Link;
  /** "Hoche" */
  seat: string;
  game: string;
}

/** The link in writing, and the ways to send it. */
export function Address({ link: { url }, seat, game }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useStateFor(url, false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // A page served by plain HTTP on a home network has no other way to the clipboard.
      field.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      setCopied(document.execCommand('copy'));
    }
  };
  // It rejects when the player thinks better of it.
  const share = () => navigator.share({ title: 'Leeward', text: `${game}: ${seat}`, url }).catch(() => undefined);
  return (
    <div class="address">
      <input ref={field} readOnly value={url} aria-label={`Link for ${seat}`} onFocus={() => field.current?.select()} />
      <button class="button" aria-live="polite" onClick={() => void copy()} onBlur={() => setCopied(false)}>
        <Icon name={copied ? 'ready' : 'letter'} /> {copied ? 'Copied' : 'Copy'}
      </button>
      {'share' in navigator && (
        <button class="button" onClick={() => void share()}>
          Share
        </button>
      )}
    </div>
  );
}

/** A press shows the code by itself, so that a camera across the table finds no other. */
export function Stamp({ link, seat, game }: Props) {
  const [enlarged, setEnlarged] = useState(false);
  const label = `QR code for ${seat}`;
  return (
    <>
      <button class="stamp" title="Show it large" onClick={() => setEnlarged(true)}>
        <Qr code={link.qr} label={label} />
      </button>
      {enlarged && (
        <Dialog label={label} class="large-stamp" onClose={() => setEnlarged(false)}>
          <p class="caption">{game}</p>
          <h2>{seat}</h2>
          <Qr code={link.qr} label={label} />
          <p class="aside">Point a phone&rsquo;s camera here.</p>
        </Dialog>
      )}
    </>
  );
}
