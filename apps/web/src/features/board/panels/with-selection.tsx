import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { SidePanel, WithPanel } from '../../../ui/layout/side-panel.tsx';
import { useOpenPanel, useView } from '../work/view.ts';
import classes from './panel.module.css';

const TaskPanel = lazy(() => import('./task-panel.tsx'));
const StoryPanel = lazy(() => import('./story-panel.tsx'));
const EpicPanel = lazy(() => import('../../epics/epic-panel.tsx'));

/** A page's content, beside the task, story or epic that the URL selects. */
export function WithSelection({ children }: { children: ReactNode }) {
  const { task, story, epic } = useView();
  const id = task ?? story ?? epic;
  return (
    <WithPanel>
      <div className={classes.page}>{children}</div>
      {id && (
        <Selection key={id} id={id}>
          {id === task && <TaskPanel taskId={id} />}
          {id === story && <StoryPanel storyId={id} />}
          {id === epic && <EpicPanel epicId={id} />}
        </Selection>
      )}
    </WithPanel>
  );
}

/** Takes the focus when it opens, and hands it to the selected card when it closes. */
function Selection({ id, children }: { id: string; children: ReactNode }) {
  const openPanel = useOpenPanel();
  const title = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a slow load the person may have opened a dialog meanwhile, and be typing in it.
    if (!document.activeElement?.closest('[role="dialog"]')) title.current?.focus();
  }, []);
  const close = () => {
    document.querySelector<HTMLElement>(`[data-handle="${CSS.escape(id)}"]`)?.focus();
    openPanel({});
  };
  return (
    <SidePanel
      label={id}
      workId={id}
      title={
        <span ref={title} tabIndex={-1} className={classes.id}>
          {id}
        </span>
      }
      onClose={close}
    >
      <Suspense>{children}</Suspense>
    </SidePanel>
  );
}
