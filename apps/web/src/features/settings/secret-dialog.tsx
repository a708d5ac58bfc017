import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReturnedFocus } from '../../ui/forms/form-dialog.tsx';
import { CodeBlock, Notice } from '../../ui/index.ts';

interface SecretDialogProps {
  title: string;
  /** Names the secret: "Copy LABEL". */
  label: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a key or a link for the only time. */
export function SecretDialog({ title, label, secret, onClose, children }: SecretDialogProps) {
  useReturnedFocus();
  return (
    <Modal opened title={title} size="lg" onClose={onClose} closeOnClickOutside={false} returnFocus={false}>
      <Stack gap="sm">
        <Secret secret={secret} label={label}>
          {children} Copy it now: it is not shown again.
        </Secret>
        <Group justify="flex-end">
          <Button data-autofocus onClick={onClose}>
            Done
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

/** A retry gets the first try's answer without its secret, which Tutti does not keep. */
export function Secret({
  label,
  secret,
  children,
}: Pick<SecretDialogProps, 'label' | 'secret' | 'children'>) {
  if (secret.endsWith('[hidden]')) {
    return (
      <Notice tone="warning">Tutti made {label}, but the answer that held it was lost. Make another.</Notice>
    );
  }
  return (
    <>
      <Text c="dimmed">{children}</Text>
      <CodeBlock code={secret} label={label} />
    </>
  );
}
