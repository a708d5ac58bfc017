import { ProjectName, type Projects, ToolError } from '@tutti/core';
import { z } from 'zod';

export const ProjectNames = z.array(ProjectName).min(1).max(200);

export async function idsOf(projects: Projects, names: readonly string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const name of names) {
    const project = await projects.find(name);
    if (!project)
      throw new ToolError('not_found', `projects: there is no project "${name}". Create it first.`);
    ids.add(project.id);
  }
  return [...ids];
}
