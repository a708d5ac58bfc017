import { Button } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useIsMember, useProject } from '../../api/index.ts';
import { SprintSelect } from '../../ui/forms/sprint-select.tsx';
import { Loaded, NeedsServer, Page } from '../../ui/index.ts';
import { WithSelection } from './panels/with-selection.tsx';
import { SprintBoard } from './sprint-board.tsx';
import { FirstStep } from './sprints/first-step.tsx';
import { SprintActions } from './sprints/sprint-actions.tsx';
import { NewTaskDialog, type TaskPreset } from './work/new-task-dialog.tsx';
import { openSprints, useBoard, useSprints } from './work/reads.ts';
import type { Sprint } from './work/types.ts';
import { useChangeView, useView } from './work/view.ts';

const NO_SPRINT = 'backlog';

export default function BoardPage() {
  return (
    <NeedsServer server="scrum-board" title="Board">
      <Board />
    </NeedsServer>
  );
}

function Board() {
  const projectId = useProject()?.id;
  const board = useBoard(projectId, useView().sprint);
  const sprints = useSprints(projectId).data;
  const sprint = board.data?.sprint;

  const [adding, setAdding] = useState<TaskPreset>();
  const add =
    useIsMember() && board.data && sprint?.status !== 'closed'
      ? (preset: TaskPreset) => setAdding({ sprintId: sprint?.id ?? null, ...preset })
      : undefined;
  useHotkeys([['c', () => adding ?? add?.({})]]);

  return (
    <Page
      title="Board"
      layout="fill"
      toolbar={
        sprints && <SprintSwitcher sprints={sprints} current={board.data && (sprint?.id ?? NO_SPRINT)} />
      }
      actions={
        board.data && (
          <>
            {sprint ? <SprintActions sprint={sprint} /> : sprints && <FirstStep sprints={sprints} />}
            {add && (
              <Button
                size="xs"
                leftSection={<Plus size={14} />}
                visibleFrom="xs"
                aria-keyshortcuts="C"
                onClick={() => add({})}
              >
                New task
              </Button>
            )}
          </>
        )
      }
    >
      <WithSelection>
        <Loaded query={board}>
          {(data) => <SprintBoard {...data} loadingMore={board.loadingMore} onAdd={add} />}
        </Loaded>
      </WithSelection>
      {adding && <NewTaskDialog preset={adding} onClose={() => setAdding(undefined)} />}
    </Page>
  );
}

function SprintSwitcher({ sprints, current }: { sprints: Sprint[]; current: string | undefined }) {
  const changeView = useChangeView();
  return (
    <SprintSelect
      sprints={[...openSprints(sprints), ...sprints.filter(({ status }) => status === 'closed')]}
      value={current}
      usual={sprints.find(({ status }) => status === 'active')?.id ?? NO_SPRINT}
      none={NO_SPRINT}
      onChange={(sprint) => changeView({ sprint })}
    />
  );
}
