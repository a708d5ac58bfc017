import { Box, Pencil } from 'lucide-react';
import { useState } from 'react';
import { usePersonName, useProjects } from '../../../api/index.ts';
import { AgentAvatar, formatCount, Loaded, Section } from '../../../ui/index.ts';
import { nameLimit, withUnpriced } from '../../agents/cost.tsx';
import { type Agent, useAgents } from '../../agents/reads.ts';
import { DirectoryRow, RowAction } from '../directory-row.tsx';
import classes from '../settings.module.css';
import { AgentDialog, ProjectLimitsDialog, type Spending } from './limit-dialogs.tsx';

function factsOf({ limits, todayUsd, monthUsd, hasUnpriced }: Spending): string[] {
  const cost = `${withUnpriced(todayUsd, hasUnpriced.today)} today, ${withUnpriced(monthUsd, hasUnpriced.month)} this month`;
  return [limits.length > 0 ? `Up to ${limits.map(nameLimit).join(', ')}` : 'No limit', cost];
}

export function AgentList() {
  const query = useAgents();
  if (query.data?.agents.length === 0) return null;
  return (
    <Section flush title="Agents" description="Each has its own limits and rules. Costs are at list price.">
      <Loaded query={query} compact>
        {({ agents }) => (
          <ul className={classes.rows}>
            {agents.map((agent) => (
              <AgentRow key={agent.keyId} agent={agent} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function AgentRow({ agent }: { agent: Agent }) {
  const { name, userId, approvalFor, flatSubscription, hasReported } = agent;
  const [isEditing, setEditing] = useState(false);
  const [limits, cost] = factsOf(agent);
  const facts = [
    `@${agent.handle}`,
    usePersonName()(userId),
    limits,
    hasReported ? cost : 'Has reported no usage',
    flatSubscription && 'Flat subscription',
    approvalFor.length > 0 && formatCount(approvalFor.length, 'approval rule'),
  ];
  return (
    <DirectoryRow icon={<AgentAvatar name={name} size={28} />} name={name} facts={facts}>
      <RowAction verb="Edit" name={name} icon={Pencil} onClick={() => setEditing(true)} />
      {isEditing && <AgentDialog agent={agent} onClose={() => setEditing(false)} />}
    </DirectoryRow>
  );
}

export function ProjectLimits() {
  const spending = useAgents().data?.projects ?? [];
  const [editing, setEditing] = useState<string>();
  const rows = useProjects().flatMap(({ id, name }) =>
    spending.filter(({ projectId }) => projectId === id).map((project) => ({ ...project, name })),
  );
  if (rows.length === 0) return null;
  const icon = (
    <span className={classes.tile}>
      <Box size={15} />
    </span>
  );
  return (
    <Section
      flush
      title="Limits by project"
      description="They hold for all the agents that work in a project."
    >
      <ul className={classes.rows}>
        {rows.map((project) => (
          <DirectoryRow key={project.projectId} icon={icon} name={project.name} facts={factsOf(project)}>
            <RowAction
              verb="Edit"
              name={`the limits of ${project.name}`}
              icon={Pencil}
              onClick={() => setEditing(project.projectId)}
            />
            {editing === project.projectId && (
              <ProjectLimitsDialog project={project} onClose={() => setEditing(undefined)} />
            )}
          </DirectoryRow>
        ))}
      </ul>
    </Section>
  );
}
