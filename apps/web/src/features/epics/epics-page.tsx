import { useQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import { type ToolOutput, useProject, useToolMutation, wholeListQuery } from '../../api/index.ts';
import { EmptyState, Loaded, NeedsServer, Page } from '../../ui/index.ts';
import { WithSelection } from '../board/panels/with-selection.tsx';
import { isFinished, StatusIcon } from '../board/work/marks.tsx';
import { QuickAdd } from '../board/work/quick-add.tsx';
import { TaskChips } from '../board/work/task-chips.tsx';
import { useOpenPanel, useView } from '../board/work/view.ts';
import classes from './epics.module.css';
import { countsOf, EpicProgress } from './progress.tsx';

type Epic = ToolOutput<'scrum-board', 'list-epics'>['epics'][number];

export default function EpicsPage() {
  return (
    <NeedsServer server="scrum-board" title="Epics">
      <Epics />
    </NeedsServer>
  );
}

const isOver = ({ status = 'todo' }: Epic) => isFinished({ status });

function Epics() {
  const projectName = useProject()?.id;
  const query = useQuery(wholeListQuery('scrum-board', 'list-epics', { projectName }, (page) => page.epics));
  const create = useToolMutation('scrum-board', 'create-epic');
  return (
    <Page title="Epics" layout="fill">
      <WithSelection>
        <Loaded query={query}>
          {(epics) => (
            <div className={classes.scroller}>
              <Rows label="Open epics" epics={epics.filter((epic) => !isOver(epic))} />
              <QuickAdd
                name={`epic in ${projectName}`}
                label="Add an epic"
                placeholder="Add an epic"
                onAdd={(title) => create.mutateAsync({ title, projectName })}
              />
              {epics.some(isOver) && <h2 className={classes.heading}>Finished</h2>}
              <Rows label="Finished epics" epics={epics.filter(isOver)} />
              {epics.length === 0 && (
                <EmptyState icon={Layers} title="No epics yet">
                  An epic gathers the stories and tasks of one goal, across sprints, and shows how far it has
                  come.
                </EmptyState>
              )}
            </div>
          )}
        </Loaded>
      </WithSelection>
    </Page>
  );
}

function Rows({ label, epics }: { label: string; epics: Epic[] }) {
  const openPanel = useOpenPanel();
  const selected = useView().epic;
  if (epics.length === 0) return null;
  return (
    <ul className={classes.rows} aria-label={label}>
      {epics.map(({ status = 'todo', ...epic }) => (
        <li key={epic.id} className={classes.row} data-selected={epic.id === selected || undefined}>
          <StatusIcon status={status} />
          <span className={classes.id}>{epic.key ?? epic.id}</span>
          <button type="button" data-handle={epic.id} onClick={() => openPanel({ epic: epic.id })}>
            <bdi>{epic.title}</bdi>
          </button>
          <TaskChips task={{ status, dueDate: epic.dueDate, waitingOn: [], labels: [] }} />
          <span className={classes.counts}>{countsOf(epic)}</span>
          <EpicProgress {...epic} />
        </li>
      ))}
    </ul>
  );
}
