import { CloseButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import classes from './side-panel.module.css';

/** A page's content with, perhaps, a `SidePanel` after it. */
export function WithPanel({ children }: { children: ReactNode }) {
  return <div className={classes.split}>{children}</div>;
}

interface SidePanelProps {
  label: string;
  title: ReactNode;
  /** The task or story that takes the files which are dropped on it. */
  workId?: string;
  onClose: () => void;
  children: ReactNode;
}

/** The details of what is selected. It stands beside the page, or covers it on a narrow screen. */
export function SidePanel({ label, title, workId, onClose, children }: SidePanelProps) {
  useHotkeys([['Escape', onClose]]);
  return (
    <aside className={classes.panel} aria-label={label} data-work={workId}>
      <div className={classes.bar}>
        <h2 className={classes.title}>{title}</h2>
        <CloseButton aria-label="Close" onClick={onClose} />
      </div>
      <div className={classes.body}>{children}</div>
    </aside>
  );
}

export function PanelSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <h3 className={classes.heading}>{title}</h3>
      {children}
    </section>
  );
}
