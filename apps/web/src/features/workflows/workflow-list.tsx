import { Button, Switch } from '@mantine/core';
import { Workflow as WorkflowIcon } from 'lucide-react';
import { type ToolOutput, usePagedTool, usePersonName, useToolMutation } from '../../api/index.ts';
import { EmptyState, formatCount, Loaded, MoreButton, Muted, Row, Rows, Section } from '../../ui/index.ts';

type Workflow = ToolOutput<'workflow-orchestrator', 'list-workflows'>['workflows'][number];

interface Editable {
  onEdit: (workflowId: string) => void;
}

export function WorkflowList({ onEdit }: Editable) {
  const query = usePagedTool('workflow-orchestrator', 'list-workflows', {});
  const workflows = query.data?.pages.flatMap((page) => page.workflows) ?? [];
  return (
    <Section flush title="The team's workflows">
      <Loaded query={query} compact>
        {() =>
          workflows.length === 0 ? (
            <EmptyState compact icon={WorkflowIcon} title="No workflows yet">
              Start from a recipe, or from nothing.
            </EmptyState>
          ) : (
            <Rows>
              {workflows.map((workflow) => (
                <WorkflowRow key={workflow.id} {...workflow} onEdit={onEdit} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}

function WorkflowRow({
  id,
  name,
  author,
  active,
  triggerEvent,
  schedule,
  stepCount,
  stoppedReason,
  editable,
  onEdit,
}: Workflow & Editable) {
  const nameOf = usePersonName();
  const toggle = useToolMutation('workflow-orchestrator', 'toggle-workflow');
  const start = useToolMutation('workflow-orchestrator', 'trigger-workflow');
  const restore = useToolMutation('workflow-orchestrator', 'restore-workflow');
  const remove = useToolMutation('workflow-orchestrator', 'delete-workflow', {
    toast: () => ({ message: `${name} deleted`, undo: () => restore.mutate({ workflowId: id }) }),
  });
  const button = (label: string, act: (args: { workflowId: string }) => void) => (
    <Button
      size="compact-xs"
      variant="default"
      aria-label={`${label} ${name}`}
      onClick={() => act({ workflowId: id })}
    >
      {label}
    </Button>
  );
  const trigger = [triggerEvent, schedule?.cron].filter(Boolean).join(' or ') || 'By hand';
  return (
    <Row
      detail={[id, trigger, formatCount(stepCount, 'step'), nameOf(author), stoppedReason]
        .filter(Boolean)
        .join(' · ')}
      end={
        !editable ? (
          <Muted>{active ? 'On' : 'Off'}</Muted>
        ) : (
          <>
            {active && !triggerEvent && button('Run', start.mutate)}
            {button('Edit', () => onEdit(id))}
            {button('Delete', remove.mutate)}
            <Switch
              size="xs"
              aria-label={`${name} is on`}
              checked={active}
              onChange={() => toggle.mutate({ workflowId: id, active: !active })}
            />
          </>
        )
      }
    >
      {name}
    </Row>
  );
}
