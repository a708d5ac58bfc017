import { Checkbox, SegmentedControl } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Target } from 'lucide-react';
import { formatCount, formatNumber, Notice } from '../../ui/index.ts';
import { CardRuns, useCardRuns } from '../agents/card-runs.ts';
import classes from './board.module.css';
import { Columns } from './columns.tsx';
import { boardSearch } from './search.ts';
import { SprintDates, SprintProgress } from './sprints/sprint-facts.tsx';
import { filterWork } from './work/filter.ts';
import { FilterBar } from './work/filter-bar.tsx';
import { StatusIcon } from './work/marks.tsx';
import type { TaskPreset } from './work/new-task-dialog.tsx';
import type { Sprint, StoryCard, TaskCard } from './work/types.ts';
import { useChangeView, useOpenPanel, useView } from './work/view.ts';

interface SprintBoardProps {
  /** Null for the work that is in none. */
  sprint: Sprint | null;
  stories: StoryCard[];
  tasks: TaskCard[];
  wipLimits: Record<string, number>;
  loadingMore: boolean;
  onAdd: ((preset: TaskPreset) => void) | undefined;
}

const LANES = [
  { value: 'none', label: 'No lanes' },
  { value: 'story', label: 'By story' },
  { value: 'person', label: 'By person' },
];

export function SprintBoard({ sprint, stories, tasks, wipLimits, loadingMore, onAdd }: SprintBoardProps) {
  const view = useView();
  const changeView = useChangeView();
  const runs = useCardRuns();
  const listed = ({ status }: StoryCard | TaskCard) => view.finished || status !== 'cancelled';
  // Outside a sprint, a story with no task is only an idea, and stays in the backlog.
  const work = {
    stories: stories.filter((story) => listed(story) && (sprint !== null || story.taskCount > 0)),
    tasks: tasks.filter(listed),
  };
  const shown = filterWork(work, view);
  const cancelled = [...stories, ...tasks].filter(({ status }) => status === 'cancelled').length;

  return (
    <>
      {sprint && (
        <div className={classes.summary}>
          <SprintDates sprint={sprint} />
          <SprintProgress completed={sprint.completedPoints} total={sprint.totalPoints} />
          {sprint.goals.length > 0 && (
            <span className={classes.goals} title={sprint.goals.join('\n')}>
              <Target size={13} />
              <span>{sprint.goals.join(' · ')}</span>
            </span>
          )}
        </div>
      )}
      <FilterBar
        tasks={tasks}
        shown={`${formatNumber(shown.tasks.length)} of ${formatCount(work.tasks.length, 'task')}`}
        loadingMore={loadingMore}
      >
        {(cancelled > 0 || view.finished) && (
          <Checkbox
            size="xs"
            label={`Show ${cancelled} cancelled`}
            checked={view.finished ?? false}
            onChange={(event) => changeView({ finished: event.currentTarget.checked || undefined })}
          />
        )}
        <SegmentedControl
          aria-label="Swimlanes"
          data={LANES}
          value={view.lanes ?? 'none'}
          onChange={(lanes) => changeView({ lanes: boardSearch.shape.lanes.parse(lanes) })}
        />
      </FilterBar>
      {sprint?.status === 'closed' && (
        <Notice banner>
          This sprint is closed, so its board is read-only. It shows the work that was finished in it.
        </Notice>
      )}
      {onAdd && !sprint && tasks.length === 0 && (
        <Notice banner>Add a task, and move it across the board. Sprints can come later, or never.</Notice>
      )}
      {onAdd && sprint && stories.length + tasks.length === 0 && (
        <Notice banner>
          Nothing is planned yet. Add a task here, or pull stories in from the{' '}
          <Link to="/backlog" className={classes.link}>
            backlog
          </Link>
          .
        </Notice>
      )}
      {view.lanes !== 'story' && <StoriesWithoutTasks stories={shown.stories} />}
      <CardRuns value={runs}>
        <Columns tasks={tasks} shown={shown} wipLimits={wipLimits} onAdd={onAdd} />
      </CardRuns>
    </>
  );
}

/** They have no card, and would otherwise be missing from the board. */
function StoriesWithoutTasks({ stories }: { stories: StoryCard[] }) {
  const openPanel = useOpenPanel();
  const bare = stories.filter(({ taskCount }) => taskCount === 0);
  if (bare.length === 0) return null;
  return (
    <div className={classes.bare}>
      Stories without tasks
      {bare.map(({ id, title, status }) => (
        <button key={id} type="button" onClick={() => openPanel({ story: id })}>
          <StatusIcon status={status} />
          <span>{title}</span>
        </button>
      ))}
    </div>
  );
}
