import { Lock } from 'lucide-react';
import { useProjects } from '../../api/workspace.ts';

/** Whether a day's time and money are locked in a project. Null stands for all time. */
export function useIsLocked(): (projectId: string | undefined, day: string | null) => boolean {
  const projects = useProjects({ includeArchived: true });
  return (projectId, day) =>
    projects.some(
      ({ id, lockedUntil }) => id === projectId && lockedUntil !== null && (day ?? '') <= lockedUntil,
    );
}

/** Stands where the controls would. */
export function LockMark({
  why = 'Locked. An admin can open it under Settings › Projects.',
}: {
  why?: string | undefined;
}) {
  return (
    <Lock size={13} color="var(--text-muted)" role="img" aria-label="Locked">
      <title>{why}</title>
    </Lock>
  );
}
