import { Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useProjects, wholeListQuery } from '../../../api/index.ts';
import { useMoveToProject } from '../work/bulk-writes.ts';
import { useEpicNames } from '../work/reads.ts';
import { useOpenPanel } from '../work/view.ts';
import { Property, QUIET } from './parts.tsx';

export const agentHandles = wholeListQuery('workspace', 'list-agent-handles', {}, (page) => page.agents);

interface Choice {
  value: string | null;
  onChange: (value: string | null) => void;
}

/** It takes no room in a workspace that has no agent. */
export function AgentProperty({ value, onChange }: Choice) {
  const live = useQuery(agentHandles).data?.map(({ handle }) => handle) ?? [];
  const handles = [...new Set([...live, ...(value ? [value] : [])])];
  if (handles.length === 0) return null;
  return (
    <Property name="Agent" text={value && `@${value}`}>
      <Select
        {...QUIET}
        aria-label="Agent"
        placeholder="Any agent"
        searchable
        clearable
        allowDeselect={false}
        clearButtonProps={{ 'aria-label': 'Take it from the agent' }}
        data={handles.map((handle) => ({ value: handle, label: `@${handle}` }))}
        value={value}
        onChange={(handle) => onChange(handle)}
      />
    </Property>
  );
}

interface EpicPropertyProps extends Choice {
  projectId: string;
  /** Its story's, which holds while it has none of its own. */
  inherited?: string | null | undefined;
}

export function EpicProperty({ projectId, value, inherited, onChange }: EpicPropertyProps) {
  const epics = useEpicNames(projectId);
  const [own, ofStory] = [epics.get(value ?? ''), epics.get(inherited ?? '')];
  if (epics.size === 0) return null;
  return (
    <Property name="Epic" text={own ?? ofStory}>
      <Select
        {...QUIET}
        aria-label="Epic"
        placeholder={ofStory ? `${ofStory}, as its story` : 'No epic'}
        searchable
        clearable
        allowDeselect={false}
        clearButtonProps={{ 'aria-label': 'Take out of the epic' }}
        data={[...epics].map(([id, label]) => ({ value: id, label }))}
        value={own ? value : null}
        onChange={(epicId) => onChange(epicId)}
      />
    </Property>
  );
}

export function ProjectProperty({
  projectId,
  work,
}: {
  projectId: string;
  work: { taskIds: string[] } | { storyIds: string[] };
}) {
  const projects = useProjects();
  const openPanel = useOpenPanel();
  const move = useMoveToProject(() => openPanel({}));
  if (projects.length < 2) return null;
  return (
    <Property name="Project" text={projects.find(({ id }) => id === projectId)?.name}>
      <Select
        {...QUIET}
        aria-label="Move to another project"
        allowDeselect={false}
        data={projects.map(({ id, name }) => ({ value: id, label: name }))}
        value={projectId}
        onChange={(projectName) =>
          projectName && projectName !== projectId && move.mutate({ ...work, projectName })
        }
      />
    </Property>
  );
}
