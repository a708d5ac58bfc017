import { ActionIcon, Button, SimpleGrid, Stack } from '@mantine/core';
import { ListChecks, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { usePersonName, useToolMutation } from '../../api/index.ts';
import {
  EmptyState,
  formatCount,
  formatDay,
  Muted,
  Row,
  Rows,
  Section,
  TextLink,
  useToday,
} from '../../ui/index.ts';
import { isFinished, STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { ActionDialog } from './action-dialog.tsx';
import { Deleted } from './deleted.tsx';
import { Suggestions, Themes } from './insights.tsx';
import type { Action, Seat } from './retro.ts';
import { useRemoveAction } from './writes.ts';

/** What comes of the cards, and what came of earlier ones. */
export function FollowUp({ seat }: { seat: Seat }) {
  const { earlierActions, projectId } = seat.retro;
  const done = earlierActions.filter(({ status }) => status === 'done').length;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Stack miw={0}>
        <Actions seat={seat} />
        {earlierActions.length > 0 && (
          <Section
            flush
            title="Earlier actions"
            actions={
              <Muted>
                {done} of {earlierActions.length} done
              </Muted>
            }
          >
            <ActionRows actions={earlierActions} />
          </Section>
        )}
      </Stack>
      <Stack miw={0}>
        {seat.mayWrite && <Suggestions seat={seat} />}
        <Themes projectName={projectId} />
        {seat.mayWrite && <Deleted seat={seat} />}
      </Stack>
    </SimpleGrid>
  );
}

function Actions({ seat: { retro, mayWrite } }: { seat: Seat }) {
  const [adding, setAdding] = useState(false);
  const generate = useToolMutation('retrospective-manager', 'generate-action-items', {
    toast: ({ actionItems: { length } }) =>
      length > 0
        ? `Added ${formatCount(length, 'action')}`
        : 'No top-voted problem is without an action. A card needs a vote to count.',
  });
  const buttons = mayWrite && (
    <>
      <Button
        size="xs"
        variant="default"
        loading={generate.isPending}
        onClick={() => generate.mutate({ retroId: retro.id })}
      >
        From the top three
      </Button>
      <Button size="xs" variant="default" onClick={() => setAdding(true)}>
        New action
      </Button>
    </>
  );
  return (
    <Section flush title="Actions" actions={buttons}>
      {retro.actionItems.length > 0 ? (
        <ActionRows actions={retro.actionItems} mayRemove={mayWrite} />
      ) : (
        <EmptyState compact icon={ListChecks} title="No actions">
          {mayWrite && 'Vote, then agree on what to change. Each action becomes a task on the board.'}
        </EmptyState>
      )}
      {adding && <ActionDialog retro={retro} onClose={() => setAdding(false)} />}
    </Section>
  );
}

function ActionRows({ actions, mayRemove }: { actions: readonly Action[]; mayRemove?: boolean }) {
  const remove = useRemoveAction();
  const nameOf = usePersonName();
  const today = useToday();
  return (
    <Rows>
      {actions.map((action) => {
        const { id, description, status, assignee, dueDate, taskId } = action;
        const due =
          dueDate && !isFinished(action) && `${dueDate < today ? 'Was due' : 'Due'} ${formatDay(dueDate)}`;
        const facts = [taskId ?? 'Not on the board yet', assignee ? nameOf(assignee) : 'No owner', due];
        return (
          <Row
            key={id}
            lead={<StatusIcon status={status} />}
            detail={facts.filter(Boolean).join(' · ')}
            end={
              <>
                <Muted>{STATUS_NAMES[status]}</Muted>
                {mayRemove && (
                  <ActionIcon
                    size={22}
                    aria-label={`Remove the action ${description}`}
                    onClick={() => remove.mutate({ actionId: id })}
                  >
                    <Trash2 size={13} />
                  </ActionIcon>
                )}
              </>
            }
          >
            {taskId ? (
              <TextLink to="/board" search={{ task: taskId }}>
                {description}
              </TextLink>
            ) : (
              description
            )}
          </Row>
        );
      })}
    </Rows>
  );
}
