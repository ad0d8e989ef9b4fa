const strokes: Record<string, string> = {
  attack: 'M4 3l13 13M20 3L7 16M14 19l6-6M4 13l6 6M18 17l3 4M6 17l-3 4',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  close: 'M6 6l12 12M18 6L6 18',
  defend: 'M5 21V4h3v3h2.5V4h3v3H16V4h3v17zM10 21v-5a2 2 0 014 0v5',
  deploy: 'M4 6h16v12H4zM4 6l16 12M20 6L4 18',
  export: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  first: 'M6 5v14M18 5l-8 7 8 7',
  flag: 'M6 21V3M6 4c5-2 8 3 13 1v8c-5 2-8-3-13-1',
  foothold: 'M3 11l9-7 9 7M6 9v11h12V9M10 20v-6h4v6',
  hint: 'M3 16l2 4 5-2.5-2-4zM7.5 12.5l3 6 5-2.5-3-6zM12 9l4 8 6-3-4-8z',
  last: 'M18 5v14M6 5l8 7-8 7',
  letter: 'M3 6h18v13H3zM3 6l9 8 9-8',
  lock: 'M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11M12 14.5v2',
  manoeuvre: 'M4 20c0-9 10-2 11-9l1-7M11 7l5-3 4 4',
  march: 'M4 12h15M13 6l6 6-6 6',
  merge: 'M4 5c7 0 5 7 10 7M4 19c7 0 5-7 10-7h7M17 8l4 4-4 4',
  minus: 'M5 12h14',
  next: 'M9 5l8 7-8 7',
  odds: 'M12 3v17M7 20h10M5 7h14M2 14l3-7 3 7q-3 3-6 0M16 14l3-7 3 7q-3 3-6 0',
  pause: 'M8 5v14M16 5v14',
  peek: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 15a3 3 0 110-6 3 3 0 010 6',
  play: 'M7 4l13 8-13 8z',
  plus: 'M5 12h14M12 5v14',
  point: 'M2 8v10h3V8zM5 9l5-3 2 3h9a1.5 1.5 0 010 3h-6c1 2 0 6-3 6l-7-1M12 12h3M12 15h2.5',
  previous: 'M15 5l-8 7 8 7',
  ready: 'M4 13l5 5L20 6',
  renew: 'M19 12a7 7 0 11-2.5-5.4M17 2v5h-5',
  sail: 'M3 17h18l-3 4H6zM12 17V2M7 5h10q2 4 0 9H7q2-5 0-9',
  seek_shipping: 'M12 7v14M8 10h8M4 14c1 5 5 7 8 7s7-2 8-7M12 7a2 2 0 110-4 2 2 0 010 4',
  skip: 'M4 5l8 7-8 7M13 5l8 7-8 7',
  small_craft: 'M3 16h18l-4 4H7zM11 16V3l8 10h-8',
  stay_home: 'M12 7v14M8 10h8M4 14c1 5 5 7 8 7s7-2 8-7M12 7a2 2 0 110-4 2 2 0 010 4',
  trumpet: 'M2 10v4M2 12h3c6 0 10-2 13-6v12c-3-4-7-6-13-6M21 9l2-1M21 12h2M21 15l2 1',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  up: 'M5 15l7-8 7 8',
  wait: 'M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3C17 11 7 13 7 21',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name] ?? strokes.flag} />
    </svg>
  );
}
