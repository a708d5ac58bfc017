import { Link2 } from 'lucide-react';
import { lazy, Suspense, useLayoutEffect, useRef, useState } from 'react';
import { formatDay, hueOf, useToday } from '../../../ui/index.ts';
import { isFinished } from './marks.tsx';
import type { TaskCard } from './types.ts';
import classes from './work.module.css';

const PullRequestChip = lazy(() => import('../../pull-requests/pull-request-chip.tsx'));

/** What a task waits for, its pull request, when it is due, and its labels. Those that do not fit are counted. */
export function TaskChips({
  task,
}: {
  task: Pick<TaskCard, 'status' | 'waitingOn' | 'dueDate' | 'labels' | 'pullRequest'>;
}) {
  const open = !isFinished(task);
  const today = useToday();
  const { line, hidden } = useOverflow();
  return (
    <span className={classes.chipLine}>
      {task.pullRequest && (
        <Suspense>
          <PullRequestChip mark={task.pullRequest} />
        </Suspense>
      )}
      <span ref={line} className={classes.chips}>
        {open && task.waitingOn.length > 0 && (
          <span className={classes.chip} data-urgent title={`Waits for ${task.waitingOn.join(', ')}`}>
            <Link2 size={11} />
            Waiting
          </span>
        )}
        {open && task.dueDate && (
          <span className={classes.chip} data-urgent={task.dueDate < today || undefined}>
            {task.dueDate < today ? 'Was due' : 'Due'} {formatDay(task.dueDate)}
          </span>
        )}
        {task.labels.map((label) => (
          <span key={label} className={classes.chip}>
            <span className={classes.dot} style={{ background: `oklch(0.68 0.14 ${hueOf(label)})` }} />
            <span className={classes.label}>{label}</span>
          </span>
        ))}
      </span>
      {hidden.length > 0 && (
        <span className={classes.more} title={hidden.join(', ')}>
          +{hidden.length}
        </span>
      )}
    </span>
  );
}

/** The words of the chips that have wrapped out of sight. */
function useOverflow() {
  const line = useRef<HTMLSpanElement>(null);
  const [words, setWords] = useState('');
  useLayoutEffect(() => {
    const chips = [...(line.current?.children ?? [])];
    if (!line.current || chips.length < 2) return setWords('');
    const observer = new ResizeObserver(() => {
      const top = chips[0]?.getBoundingClientRect().top ?? 0;
      const wrapped = chips.filter((chip) => chip.getBoundingClientRect().top > top);
      setWords(wrapped.map(({ textContent }) => textContent).join('\n'));
    });
    observer.observe(line.current);
    return () => observer.disconnect();
  });
  return { line, hidden: words ? words.split('\n') : [] };
}
