import { callTool, useProjects, useToolMutation } from '../../../api/index.ts';
import { formatCount } from '../../../ui/index.ts';
import { changeTasks, previewTasks } from './writes.ts';

export function undoable(
  done: string,
  { traceId, warning }: { traceId: string; warning?: string | undefined },
) {
  return {
    message: warning ? `${done}. ${warning}` : done,
    isWarning: warning !== undefined,
    async undo() {
      const { conflicts } = await callTool('workspace', 'revert', { traceIds: [traceId] });
      const left = new Set(conflicts.map(({ thing }) => thing)).size;
      if (left > 0)
        throw new Error(`${formatCount(left, 'item')} could not be taken back. ${conflicts[0]?.reason}`);
    },
  };
}

export function useUpdateTasks() {
  return useToolMutation('scrum-board', 'update-tasks', {
    optimistic: (args, cache) => previewTasks(cache, args.taskIds, args),
    toast: (result) =>
      result.updated.length > 0
        ? undoable(`Changed ${formatCount(result.updated.length, 'task')}`, result)
        : 'They are so already',
  });
}

export function useDeleteTasks() {
  return useToolMutation('scrum-board', 'delete-tasks', {
    optimistic({ taskIds }, cache) {
      const gone = new Set(taskIds);
      changeTasks(cache, (tasks) => tasks.filter(({ id }) => !gone.has(id)));
    },
    toast: (result) => undoable(`Deleted ${formatCount(result.deleted.length, 'task')}`, result),
  });
}

export function useMoveToProject(onMoved?: () => void) {
  const projects = useProjects();
  return useToolMutation('scrum-board', 'move-to-project', {
    toast(result) {
      const [storyId] = result.storyIds;
      const name = projects.find(({ id }) => id === result.projectId)?.name;
      return undoable(`Moved ${storyId ?? formatCount(result.taskIds.length, 'task')} to ${name}`, result);
    },
    onSuccess: () => onMoved?.(),
  });
}
