import type { ReactNode } from 'react';
import classes from './figures.module.css';

/** A row of headline numbers. */
export function Figures({ children }: { children: ReactNode }) {
  return <dl className={classes.figures}>{children}</dl>;
}

interface FigureProps {
  label: string;
  value: string;
  note?: ReactNode;
  danger?: boolean;
}

export function Figure({ label, value, note, danger }: FigureProps) {
  return (
    <div className={classes.figure}>
      <dt>{label}</dt>
      <dd className={classes.value} data-danger={danger || undefined}>
        {value}
      </dd>
      {note && <dd>{note}</dd>}
    </div>
  );
}

interface Bar {
  key: string;
  label: ReactNode;
  size: number;
  /** Its size in words. */
  text: string;
  aside?: string | undefined;
}

/** Parts of a whole, each drawn against the largest. */
export function Bars({ bars }: { bars: readonly Bar[] }) {
  const largest = Math.max(...bars.map(({ size }) => size));
  return (
    <ul className={classes.bars}>
      {bars.map(({ key, label, size, text, aside }) => (
        <li key={key}>
          <span className={classes.label}>{label}</span>
          <span className={classes.aside}>{aside}</span>
          <span>{text}</span>
          <span className={classes.track}>
            {size > 0 && <span style={{ width: `${(size / largest) * 100}%` }} />}
          </span>
        </li>
      ))}
    </ul>
  );
}
