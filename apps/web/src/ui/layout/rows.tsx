import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import classes from './rows.module.css';

/** A list that fills a flush `Section`. */
export function Rows({ children }: { children: ReactNode }) {
  return <ul className={classes.rows}>{children}</ul>;
}

interface RowProps {
  /** An icon or an avatar. */
  lead?: ReactNode;
  /** A second, quieter line. */
  detail?: ReactNode;
  end?: ReactNode;
  children: ReactNode;
}

export function Row({ lead, detail, end, children }: RowProps) {
  return (
    <li className={classes.row}>
      {lead && <span className={classes.side}>{lead}</span>}
      <div className={classes.text}>
        {children}
        {detail && <div className={classes.muted}>{detail}</div>}
      </div>
      {end && <span className={classes.side}>{end}</span>}
    </li>
  );
}

/** Names the rows that follow it. */
export function RowHeading({ children }: { children: ReactNode }) {
  return (
    <li className={classes.heading}>
      <h3>{children}</h3>
    </li>
  );
}

export function Muted(props: ComponentProps<'span'>) {
  return <span {...props} className={classes.muted} />;
}

/** A link within a row's text. */
export const TextLink = createLink((props: ComponentProps<'a'>) => <a {...props} className={classes.link} />);
