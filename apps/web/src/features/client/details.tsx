import { Button, Group } from '@mantine/core';
import { Download } from 'lucide-react';
import { usePagedTool, useTool, useToolMutation } from '../../api/index.ts';
import { formatDay, formatMoney, Loaded, Muted } from '../../ui/index.ts';
import { Sheet } from '../billing/sheet.tsx';
import { StatusBadge } from '../billing/status-badge.tsx';
import { STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { Prose } from '../writing/prose.tsx';
import { namedWork } from '../writing/work.ts';
import { Conversation } from './conversation.tsx';
import { useSeen } from './news.ts';
import { StatementComments } from './statement-comments.tsx';

export function SharedItem({ id }: { id: string }) {
  const query = usePagedTool('scrum-board', 'get-shared-item', namedWork(id));
  const add = useToolMutation('scrum-board', 'add-comment');
  useSeen(id);
  return (
    <Loaded query={query}>
      {({ pages: [item] }) =>
        item && (
          <>
            <title>{`${item.title} · Tutti`}</title>
            <h1 dir="auto">{item.title}</h1>
            <Group gap={6}>
              <StatusIcon status={item.status} />
              {STATUS_NAMES[item.status]}
              {item.dueDate && <Muted>· Due {formatDay(item.dueDate)}</Muted>}
            </Group>
            {item.description && <Prose text={item.description} />}
            <Conversation
              on={id}
              query={query}
              isSending={add.isPending}
              onSend={(text) => add.mutateAsync({ ...namedWork(id), text })}
            />
          </>
        )
      }
    </Loaded>
  );
}

export function TheirStatement({ id }: { id: string }) {
  const query = useTool('project-economics', 'get-statement', { statementId: id });
  useSeen(id);
  return (
    <Loaded query={query}>
      {(statement) => {
        const { kind, number, status, outstanding, currency, lines } = statement;
        // A line opens to its receipt. The work behind it is the team's.
        const sheet = {
          ...statement,
          lines: lines.map((line) => ({ ...line, itemCount: line.receipt ? 1 : 0 })),
        };
        return (
          <>
            <title>{`${number} · Tutti`}</title>
            <Group gap="sm">
              <h1>{number}</h1>
              <StatusBadge status={status} />
              {outstanding > 0 && <Muted>{formatMoney(outstanding, currency)} to pay</Muted>}
              <Button
                component="a"
                href={`/api/statements/${id}.pdf`}
                download
                ml="auto"
                size="xs"
                leftSection={<Download size={14} />}
              >
                PDF
              </Button>
            </Group>
            <Sheet
              title={`${kind === 'statement' ? 'Statement' : 'Credit note'} ${number}`}
              sheet={sheet}
              range={statement}
              workOf={() => null}
            />
            <StatementComments statement={statement} />
          </>
        );
      }}
    </Loaded>
  );
}
