import { lazy, Suspense } from 'react';
import { useIsRunning, useTool } from '../../api/index.ts';
import { idsIn } from './ids.ts';
import type { MarkdownProps } from './markdown.tsx';
import classes from './writing.module.css';

const Plain = ({ text }: MarkdownProps) => (
  <p className={classes.plain} dir="auto">
    {text}
  </p>
);

// Without its code, a text can still be read.
const Markdown = lazy(() => import('./markdown.tsx').catch(() => ({ default: Plain })));

/** What someone wrote, as Markdown. */
export function Prose(props: MarkdownProps) {
  return (
    <Suspense fallback={<Plain {...props} />}>
      <Markdown {...props} />
    </Suspense>
  );
}

/** The same, with its ids as links and its mentions marked. */
export function LinkedProse({ projectId, ...props }: MarkdownProps & { projectId: string }) {
  const ids = idsIn(props.text);
  const found = useTool(
    'scrum-board',
    'look-up-ids',
    { ids, near: projectId },
    { enabled: ids.length > 0, changesOn: /^scrum:(task|story|epic)-/ },
  );
  const named = useTool(
    'inbox',
    'list-handles',
    { projectName: projectId },
    { enabled: useIsRunning('inbox') && props.text.includes('@') },
  );
  return <Prose {...props} items={found.data?.items} handles={named.data?.handles} />;
}
