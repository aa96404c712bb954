import type { ReactNode } from 'react';

const PATHS = {
  home: 'M3 21V9l9-6 9 6v12M8 21v-7a4 4 0 0 1 8 0v7M2 21h20',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.8v.2',
  shuffle: 'M20 11a8 8 0 0 0-14.5-4M4 3v5h5M4 13a8 8 0 0 0 14.5 4M20 21v-5h-5',
  clear: 'M6 6l12 12M18 6 6 18',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  chart: 'M5 20v-8M12 20V4M19 20V9',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0M16 4.5a3.3 3.3 0 0 1 0 6M19 15c2 1 3 2.5 3 5',
};

export type IconName = keyof typeof PATHS;

/** An icon for a control, whose name is there for screen readers and text browsers. */
export function Icon({ name, label }: { name: IconName; label: string }): ReactNode {
  return (
    <>
      <svg className="icon" viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      <span className="unseen">{`${label} `}</span>
    </>
  );
}
