import { Text } from '@mantine/core';
import { useState } from 'react';
import { FormDialog } from './form-dialog.tsx';

/** For input that is allowed, and more likely a slip. Render `question`, and write through `ask`. */
export function useQuestion() {
  const [open, setOpen] = useState<{ doubt: string; proceed: () => void }>();
  const close = () => setOpen(undefined);
  const question = open && (
    <FormDialog
      size="sm"
      title="Is this right?"
      submitLabel="Yes, save it"
      onClose={close}
      onSubmit={() => {
        close();
        open.proceed();
      }}
    >
      <Text c="dimmed">{open.doubt}</Text>
    </FormDialog>
  );
  /** Without a doubt, it proceeds at once. */
  const ask = (doubt: string | undefined, proceed: () => void) =>
    doubt ? setOpen({ doubt, proceed }) : proceed();
  return { ask, question };
}
