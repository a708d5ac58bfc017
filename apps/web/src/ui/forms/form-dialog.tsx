import { Button, Group, Modal, type ModalProps, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { ClashNotice, FormError } from './form-error.tsx';
import type { Clash } from './use-form.ts';

interface FormDialogProps extends Pick<ModalProps, 'size'> {
  title: string;
  submitLabel: string;
  /** The write that submitting starts, for its progress and its refusal. */
  write?: { isPending: boolean; error: Error | null };
  /** From `useForm`. Cancel drops what was typed; closing in any other way keeps it for the next time. */
  form?: { clashes: Clash[]; clear: () => void };
  danger?: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function FormDialog({
  title,
  submitLabel,
  write,
  form,
  danger,
  size,
  onSubmit,
  onClose,
  children,
}: FormDialogProps) {
  useReturnedFocus();
  function cancel() {
    form?.clear();
    onClose();
  }
  return (
    <Modal opened title={title} size={size} onClose={onClose} closeOnClickOutside={false} returnFocus={false}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!write?.isPending) onSubmit();
        }}
      >
        <Stack gap="sm">
          {children}
          {form?.clashes.map((clash) => (
            <ClashNotice key={clash.field} {...clash} />
          ))}
          <FormError error={write?.error ?? null} />
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={cancel}>
              Cancel
            </Button>
            <Button type="submit" color={danger ? 'red' : undefined} loading={write?.isPending}>
              {submitLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

interface ConfirmDialogProps extends Pick<FormDialogProps, 'title' | 'write' | 'onClose' | 'children'> {
  confirmLabel: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ confirmLabel, onConfirm, children, ...dialog }: ConfirmDialogProps) {
  return (
    <FormDialog {...dialog} danger size="sm" submitLabel={confirmLabel} onSubmit={onConfirm}>
      <Text c="dimmed">{children}</Text>
    </FormDialog>
  );
}

/** Mantine gives the focus back when a dialog closes, but not when it is removed. */
export function useReturnedFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );
}
