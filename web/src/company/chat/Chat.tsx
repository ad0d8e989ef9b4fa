import './Chat.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Channel, ChatLine, Company } from '../../api/company';
import { Icon } from '../../ui/Icon';
import { useShortcuts } from '../../ui/useShortcuts';
import { shortened } from '../../ui/words';
import { useLive } from '../live/useLive';
import { channelsOf, wordsFor } from './channels';
import { ChatPaper } from './ChatPaper';
import { useUnread } from './useUnread';

const keys = { team: 'T', all: 'O' };
const glimpseMs = 6000;

/** The latest unread line, for a few seconds. */
function useGlimpse(latest: ChatLine | undefined): ChatLine | undefined {
  const seen = useRef(new WeakSet<ChatLine>());
  const [glimpsed, glimpse] = useState<ChatLine>();
  useEffect(() => {
    if (!latest || seen.current.has(latest)) return undefined;
    seen.current.add(latest);
    glimpse(latest);
    const timer = setTimeout(() => glimpse(undefined), glimpseMs);
    return () => clearTimeout(timer);
  }, [latest]);
  return glimpsed === latest ? latest : undefined;
}

/** A button for each channel, and the paper of whichever is open. */
export function Chat({ game, company }: { game: string; company: Company }) {
  const lines = useLive('chat') ?? [];
  const channels = channelsOf(company);
  const [open, setOpen] = useState<Channel | null>(null);
  const [drafts, setDrafts] = useState({ team: '', all: '' });
  const buttons = useRef<HTMLDivElement>(null);
  const unread = useUnread(game, company.you, lines, open);
  const glimpsed = useGlimpse(unread.at(-1));
  const dress = (channel: Channel) => (channel === 'team' ? `secret ${company.side ?? ''}` : 'aloud');
  useShortcuts((key) => {
    const channel = channels.find((one) => keys[one] === key.toUpperCase());
    return channel && (() => setOpen(channel));
  });

  const close = () => {
    buttons.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    setOpen(null);
  };
  return (
    <div ref={buttons} class="chat-buttons">
      {channels.map((channel) => {
        const { kind, readers } = wordsFor(channel, company);
        const count = unread.filter(({ to }) => to === channel).length;
        return (
          <button
            key={channel}
            class={`mess-button ${dress(channel)}`}
            aria-expanded={channel === open}
            aria-keyshortcuts={keys[channel]}
            title={`${readers} (${keys[channel]})`}
            onClick={() => setOpen(channel === open ? null : channel)}
          >
            <Icon name={channel === 'team' ? 'lock' : 'trumpet'} />
            <span>
              {kind} <span class="wide">chat</span>
            </span>
            {count > 0 && (
              <b class="unread">
                {count > 9 ? '9+' : count} <span class="unseen">unread</span>
              </b>
            )}
          </button>
        );
      })}
      {open && (
        <ChatPaper
          key={open}
          channel={open}
          company={company}
          lines={lines.filter(({ to }) => to === open)}
          draft={drafts[open]}
          onDraft={(words) => setDrafts((before) => ({ ...before, [open]: words }))}
          onClose={close}
        />
      )}
      <div role="status">
        {glimpsed && !open && (
          <p key={`${glimpsed.to} ${glimpsed.number}`} class={`glimpse ${dress(glimpsed.to)}`}>
            <Icon name={glimpsed.to === 'team' ? 'lock' : 'trumpet'} />
            <span>
              <b dir="auto">{glimpsed.name}</b> <i>{glimpsed.to === 'team' ? 'whispers' : 'says to all'}:</i>{' '}
              <bdi>{shortened(glimpsed.text, 110)}</bdi>
            </span>
          </p>
        )}
      </div>
    </div>
  );
}
