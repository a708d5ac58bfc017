import { Button, Checkbox, Select } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useSearch } from '@tanstack/react-router';
import { List, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useIsMember, usePagedTool, usePeople, useProject } from '../../api/index.ts';
import { EmptyState, formatCount, formatNumber, Loaded, NeedsServer, Page } from '../../ui/index.ts';
import { WithSelection } from '../board/panels/with-selection.tsx';
import { listSearch } from '../board/search.ts';
import { filterWork } from '../board/work/filter.ts';
import { FilterBar } from '../board/work/filter-bar.tsx';
import { NewTaskDialog } from '../board/work/new-task-dialog.tsx';
import { once, openSprints, useEpicNames, useEveryPage, useSprints } from '../board/work/reads.ts';
import type { TaskCard } from '../board/work/types.ts';
import { useChangeView } from '../board/work/view.ts';
import { grouped, type Names, sorted } from './arrange.ts';
import { BulkBar } from './bulk-bar.tsx';
import { TaskTable } from './task-table.tsx';
import { usePicked } from './use-picked.ts';

const GROUPINGS = listSearch.shape.group
  .unwrap()
  .unwrap()
  .options.map((value) => ({
    value,
    label: value === 'none' ? 'No groups' : `By ${value}`,
  }));

export default function ListPage() {
  return (
    <NeedsServer server="scrum-board" title="List">
      <TaskList />
    </NeedsServer>
  );
}

function TaskList() {
  const projectId = useProject()?.id;
  const { finished, inEpic } = useSearch({ from: '/list' });
  const args = { projectName: projectId, unfinished: !finished, limit: 1_000 };
  const query = usePagedTool('scrum-board', 'search-tasks', args, { keepPrevious: true });
  const loadingMore = useEveryPage(query);
  const pages = query.data?.pages;
  const tasks = useMemo(
    () => pages && once(pages.flatMap((page) => page.tasks)).filter((task) => task.projectId === projectId),
    [pages, projectId],
  );

  const isMember = useIsMember();
  const [adding, setAdding] = useState(false);
  useHotkeys(isMember ? [['c', () => setAdding(true)]] : []);
  const add = isMember && (
    <Button size="xs" leftSection={<Plus size={14} />} aria-keyshortcuts="C" onClick={() => setAdding(true)}>
      New task
    </Button>
  );

  return (
    <Page title="List" layout="fill" actions={add}>
      <WithSelection>
        <Loaded query={{ data: tasks, error: query.error, refetch: query.refetch }}>
          {(all) => <Arranged key={projectId} tasks={all} loadingMore={loadingMore} />}
        </Loaded>
      </WithSelection>
      {adding && <NewTaskDialog preset={{ epicId: inEpic ?? null }} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Arranged({ tasks, loadingMore }: { tasks: TaskCard[]; loadingMore: boolean }) {
  const view = useSearch({ from: '/list' });
  const { q, assignee, label, inEpic, group = 'status', sort = 'priority', reverse = false } = view;
  const changeView = useChangeView();
  const names = useNames();
  const picking = usePicked(view.picked);

  const shown = useMemo(
    () =>
      sorted(filterWork({ stories: [], tasks }, { q, assignee, label, inEpic }).tasks, sort, reverse, names),
    [tasks, q, assignee, label, inEpic, sort, reverse, names],
  );
  const groups = useMemo(() => grouped(shown, group, names), [shown, group, names]);
  // What a filter hides is never changed unseen.
  const chosen = shown.filter(({ id }) => picking.picked.has(id));

  return (
    <>
      <FilterBar
        tasks={tasks}
        shown={`${formatNumber(shown.length)} of ${formatCount(tasks.length, 'task')}`}
        loadingMore={loadingMore}
      >
        <Checkbox
          size="xs"
          label="Show finished"
          checked={view.finished ?? false}
          onChange={(event) => changeView({ finished: event.currentTarget.checked || undefined })}
        />
        <Select
          size="xs"
          w={120}
          aria-label="Group"
          allowDeselect={false}
          data={GROUPINGS}
          value={group}
          onChange={(next) => changeView({ group: listSearch.shape.group.parse(next) })}
        />
      </FilterBar>
      {groups.length > 0 ? (
        <TaskTable groups={groups} sort={sort} reverse={reverse} picking={picking} />
      ) : (
        <EmptyState icon={List} title={tasks.length > 0 ? 'No task fits the filters' : 'No open tasks'}>
          The list has the tasks of every sprint and the backlog, to sort, group and change many at once.
        </EmptyState>
      )}
      {chosen.length > 0 && <BulkBar chosen={chosen} all={tasks} onClear={picking.clear} />}
    </>
  );
}

function useNames(): Names {
  const projectId = useProject()?.id;
  const people = usePeople({ includeArchived: true });
  const sprints = useSprints(projectId).data;
  const epics = useEpicNames(projectId);
  return useMemo(() => {
    const byId = (things: readonly { id: string; name: string }[]) =>
      new Map(things.map(({ id, name }) => [id, name]));
    return { people: byId(people), sprints: byId([...openSprints(sprints), ...(sprints ?? [])]), epics };
  }, [people, sprints, epics]);
}
