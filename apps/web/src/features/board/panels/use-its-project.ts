import { useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';
import { useProject, useProjects } from '../../../api/index.ts';

/** A link to another project's work leads to that project. If a colleague moves it later, the page stays where it is. */
export function useItsProject(projectId: string | undefined): void {
  const [current, projects, navigate] = [useProject(), useProjects(), useNavigate()];
  const goThere = useEffectEvent(() => {
    if (projectId === current?.id || !projects.some(({ id }) => id === projectId)) return;
    // The filters are those of the project that is left.
    void navigate({
      to: '.',
      search: ({ task, story, epic }) => ({ project: projectId, task, story, epic }),
      replace: true,
    });
  });
  const isKnown = projectId !== undefined;
  useEffect(() => {
    if (isKnown) goThere();
  }, [isKnown]);
}
