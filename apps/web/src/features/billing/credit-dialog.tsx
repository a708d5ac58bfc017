import { Checkbox, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useToolMutation } from '../../api/index.ts';
import { FormDialog, formatDay, formatMoney, readNumber, useForm } from '../../ui/index.ts';
import { AmountInput } from '../budget/amount-input.tsx';
import { closing, type Item, type Statement } from './answers.ts';

interface CreditDialogProps {
  statement: Statement;
  /** One item to credit. Without it, the dialog offers the lines. */
  item: Item | undefined;
  onClose: () => void;
}

export function CreditDialog({
  statement: { id, number, lines, currency },
  item,
  onClose,
}: CreditDialogProps) {
  const none: string[] = [];
  const form = useForm(
    `credit:${id}:${item?.itemId}`,
    { isWhole: true, lines: none, outcome: 'free', amount: '', note: '' },
    { isNew: true },
  );
  const { isWhole, lines: chosen, note } = form.values;
  const mayReduce = !item && !isWhole && chosen.length === 1;
  const outcome = form.values.outcome === 'reduce' && !mayReduce ? 'free' : form.values.outcome;
  const write = useToolMutation('project-economics', 'issue-credit-note', {
    ...closing(form, onClose),
    toast: (issued) => `Issued ${issued.number} for ${formatMoney(-issued.total, currency)}`,
  });
  const save = () =>
    write.mutate({
      statementId: id,
      itemIds: item && [item.itemId],
      lines: item || isWhole ? undefined : chosen.map(Number),
      items: outcome === 'write-off' ? 'write-off' : 'free',
      amount: outcome === 'reduce' ? readNumber(form.values.amount) : undefined,
      note,
    });

  return (
    <FormDialog
      title={`Credit ${number}`}
      submitLabel="Issue credit note"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {item ? (
        <Text>
          For “{item.title}”{item.date && ` on ${formatDay(item.date)}`}.
        </Text>
      ) : (
        <Checkbox
          label="All that is not credited yet"
          checked={isWhole}
          onChange={({ currentTarget }) => form.set({ isWhole: currentTarget.checked })}
        />
      )}
      {!item && !isWhole && (
        <Checkbox.Group label="Lines" value={chosen} onChange={(next) => form.set({ lines: next })}>
          <Stack gap={6} mt={4}>
            {lines.map(({ line, project, description, amount }) => (
              <Checkbox
                key={line}
                value={String(line)}
                label={`${project}: ${description}, ${formatMoney(amount, currency)}`}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <Radio.Group
        label="The work behind it"
        value={outcome}
        onChange={(next) => form.set({ outcome: next })}
      >
        <Stack gap={6} mt={4}>
          <Radio value="free" label="is freed, to be corrected and billed again" />
          <Radio value="write-off" label="is written off" />
          {mayReduce && <Radio value="reduce" label="stays billed, for less" />}
        </Stack>
      </Radio.Group>
      {outcome === 'reduce' && (
        <AmountInput
          label="Reduction before tax"
          currency={currency}
          {...form.text('amount')}
          onChange={(amount) => form.set({ amount })}
        />
      )}
      <Textarea
        label="Note"
        placeholder="The reason, which the client sees"
        rows={2}
        maxLength={2_000}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
