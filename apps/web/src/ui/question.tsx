import { Text } from '@mantine/core';
import { useState } from 'react';
import { FormDialog } from './form-dialog.tsx';
import { addDays, formatDay } from './format.ts';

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

/** What has happened is seldom entered long before it, or long after. */
export function doubtAboutDay(day: string, today: string): string | undefined {
  if (Number.isNaN(Date.parse(day))) return undefined;
  const named = formatDay(day, { dateStyle: 'long' });
  if (day > addDays(today, 31)) return `${named} is over a month from now.`;
  return day < addDays(today, -366) ? `${named} is over a year ago.` : undefined;
}
