import { createContext, type ReactNode, use } from 'react';
import { useIsRunning } from '../../api/workspace.ts';
import classes from './page.module.css';
import { ServerOff } from './states.tsx';

/** How many things wait for the person. Every page's tab says so. */
export const WaitingCount = createContext(0);

interface PageProps {
  title: string;
  /** Beside the title: tabs, filters, a picker. */
  toolbar?: ReactNode;
  /** At the far end of the title's row. */
  actions?: ReactNode;
  /** `padded` and `narrow` scroll as a whole. `fill` is a flex column of the full height, with no padding. */
  layout?: 'padded' | 'narrow' | 'fill';
  children: ReactNode;
}

export function Page({ title, toolbar, actions, layout = 'padded', children }: PageProps) {
  const waiting = use(WaitingCount);
  return (
    <div className={classes.page}>
      <title>{`${waiting > 0 ? `(${waiting}) ` : ''}${title} · Tutti`}</title>
      <div className={classes.bar}>
        <h1 className={classes.title}>{title}</h1>
        {toolbar}
        {actions && <div className={classes.actions}>{actions}</div>}
      </div>
      <div className={classes.body} data-layout={layout}>
        {children}
      </div>
    </div>
  );
}

/** Wraps a page that is nothing without one server, and says so when that server is off. */
export function NeedsServer({
  server,
  title,
  children,
}: {
  server: string;
  title: string;
  children: ReactNode;
}) {
  if (useIsRunning(server)) return children;
  return (
    <Page title={title}>
      <ServerOff server={server} />
    </Page>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or a list reach the edges. */
  flush?: boolean;
  children: ReactNode;
}

/** A titled card. */
export function Section({ title, description, actions, flush, children }: SectionProps) {
  return (
    <section className={classes.section} aria-label={title}>
      <div className={classes.sectionBar}>
        <div className={classes.sectionHeading}>
          <h2 className={classes.sectionTitle}>{title}</h2>
          {description && <p className={classes.description}>{description}</p>}
        </div>
        {actions && <div className={classes.actions}>{actions}</div>}
      </div>
      <div className={flush ? undefined : classes.sectionBody}>{children}</div>
    </section>
  );
}
