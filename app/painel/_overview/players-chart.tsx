import type { ReactNode } from 'react';
import type { GameFace } from '@/app/_site/face';
import { count, dayAndMonth, formatNumber } from '@/app/_site/text/format';
import type { Attendance } from '@/lib/games/attendance';

const HEIGHT = 24;

export function PlayersChart({
  face,
  attendance: { days, players },
}: {
  face: GameFace;
  attendance: Attendance;
}): ReactNode {
  const counts = days.map((day) => players(face.id, day));
  const most = Math.max(...counts);
  const [yesterday = 0, today = 0] = counts.slice(-2);
  return (
    <section className={`panel chart ${face.accent}`}>
      <h3>{face.title}</h3>
      <p>{`Hoje: ${count(today, 'jogador', 'jogadores')} · ontem: ${formatNumber(yesterday)}`}</p>
      <svg
        viewBox={`0 0 ${days.length} ${HEIGHT}`}
        role="img"
        aria-label={`Jogadores por dia, com máximo de ${most}`}
      >
        {days.map((day, at) => {
          const height = (HEIGHT * (counts[at] ?? 0)) / Math.max(1, most);
          return (
            height > 0 && (
              <rect x={at} y={HEIGHT - height} width={0.8} height={height} key={day}>
                <title>{`${dayAndMonth(day)}: ${counts[at]}`}</title>
              </rect>
            )
          );
        })}
      </svg>
      <p className="soft axis">
        <span>{dayAndMonth(days[0] ?? '')}</span> <span>{`máximo: ${formatNumber(most)}`}</span>{' '}
        <span>hoje</span>
      </p>
    </section>
  );
}
