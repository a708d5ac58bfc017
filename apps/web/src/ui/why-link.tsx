import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import classes from './labels.module.css';

interface WhyLinkProps {
  traceId: string;
  /** The event to point at. Without it, the whole trace is shown alike. */
  seq?: number;
  /** In place of `seq`: the id of what the event speaks of, such as ALERT-2. */
  about?: string;
  children?: ReactNode;
}

/** Opens the chain of causes and effects that something belongs to. */
export function WhyLink({ traceId, seq, about, children = 'Why?' }: WhyLinkProps) {
  return (
    <Link to="/events" search={{ trace: traceId, event: seq, about }} className={classes.why}>
      {children}
    </Link>
  );
}
