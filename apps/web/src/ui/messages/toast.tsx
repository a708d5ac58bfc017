import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Toast {
  message: string;
  /** Offered as a button. If it rejects, the reason is shown. */
  undo?: () => unknown;
  /** It worked, but the person should look at what it did. */
  isWarning?: boolean;
}

const closeButtonProps = { 'aria-label': 'Dismiss' };

export function toast(content: Toast | string): void {
  const { message, undo, isWarning }: Toast = typeof content === 'string' ? { message: content } : content;
  const takeBack = async () => {
    notifications.hide(id);
    await undo?.();
  };
  const id = notifications.show({
    role: 'status',
    autoClose: undo || isWarning ? 8_000 : 3_500,
    closeButtonProps,
    message: (
      <Line
        icon={
          isWarning ? (
            <TriangleAlert size={16} color="var(--warning)" />
          ) : (
            <CircleCheck size={16} color="var(--success)" />
          )
        }
        message={message}
      >
        {undo && (
          <Button size="compact-sm" variant="default" onClick={() => void takeBack().catch(toastError)}>
            Undo
          </Button>
        )}
      </Line>
    ),
  });
}

export function toastError(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  notifications.show({
    id: message,
    autoClose: 8_000,
    closeButtonProps,
    message: <Line icon={<CircleAlert size={16} color="var(--danger)" />} message={message} />,
  });
}

function Line({ icon, message, children }: { icon: ReactNode; message: string; children?: ReactNode }) {
  return (
    <Group gap="xs" wrap="nowrap">
      {icon}
      <span style={{ flex: 1, overflowWrap: 'anywhere' }}>{message}</span>
      {children}
    </Group>
  );
}
