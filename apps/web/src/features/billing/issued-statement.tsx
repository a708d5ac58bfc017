import { ActionIcon, Button, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { urlOf } from '../../api/http.ts';
import { callTool, useTool, useToolMutation } from '../../api/index.ts';
import { download } from '../../ui/export-menu.tsx';
import {
  FormDialog,
  formatDay,
  formatMoney,
  Loaded,
  Page,
  Row,
  Rows,
  readNumber,
  Section,
  TextLink,
  toastError,
  useForm,
  useToday,
  writeNumber,
} from '../../ui/index.ts';
import { AmountInput } from '../budget/amount-input.tsx';
import { StatementComments } from '../client/statement-comments.tsx';
import { closing, type Item, type Statement } from './answers.ts';
import { CreditDialog } from './credit-dialog.tsx';
import { Sheet } from './sheet.tsx';
import { StatusBadge } from './status-badge.tsx';
import { BilledWork } from './work.tsx';

export function IssuedStatement({ id }: { id: string }) {
  const query = useTool('project-economics', 'get-statement', { statementId: id });
  const statement = query.data;
  const [dialog, setDialog] = useState<{ pay?: true; item?: Item }>();
  const close = () => setDialog(undefined);
  const save = useMutation({
    mutationFn: (type: string) =>
      download(urlOf('/api/statements/:id.:type', { id, type }), `${statement?.number}.${type}`),
    onError: toastError,
  });

  const isPayable = statement?.kind === 'statement';
  const actions = statement && (
    <>
      {['pdf', 'csv'].map((type) => (
        <Button
          key={type}
          size="xs"
          variant="default"
          leftSection={<Download size={14} />}
          loading={save.isPending && save.variables === type}
          onClick={() => save.mutate(type)}
        >
          {type.toUpperCase()}
        </Button>
      ))}
      {isPayable && (
        <Button size="xs" variant="default" onClick={() => setDialog({})}>
          Credit
        </Button>
      )}
      {statement.outstanding !== 0 && (
        <Button size="xs" onClick={() => setDialog({ pay: true })}>
          Record {statement.outstanding > 0 ? 'payment' : 'refund'}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={statement?.number ?? 'Statement'}
      layout="narrow"
      toolbar={statement && <StatusBadge status={statement.status} />}
      actions={actions}
    >
      <Loaded query={query}>
        {(loaded) => (
          <Stack>
            <Since statement={loaded} />
            <Sheet
              title={`${isPayable ? 'Statement' : 'Credit note'} ${loaded.number}`}
              sheet={loaded}
              range={loaded}
              workOf={(line) => (
                <BilledWork
                  statementId={id}
                  line={line}
                  currency={loaded.currency}
                  onCredit={isPayable ? (item) => setDialog({ item }) : undefined}
                />
              )}
            />
            <StatementComments statement={loaded} />
          </Stack>
        )}
      </Loaded>
      {statement && dialog?.pay && <PaymentDialog statement={statement} onClose={close} />}
      {statement && dialog && !dialog.pay && (
        <CreditDialog statement={statement} item={dialog.item} onClose={close} />
      )}
    </Page>
  );
}

function Since({
  statement: { id: statementId, payments, creditNotes, outstanding, currency },
}: {
  statement: Statement;
}) {
  const money = (amount: number) => formatMoney(amount, currency);
  const remove = useToolMutation('project-economics', 'delete-payment', {
    toast(_, { paymentId }) {
      const { amount = 0, date, note } = payments.find(({ id }) => id === paymentId) ?? {};
      return {
        message: 'Deleted the payment',
        undo: () => callTool('project-economics', 'record-payment', { statementId, amount, date, note }),
      };
    },
  });
  if (payments.length + creditNotes.length === 0) return null;
  return (
    <Section title="Since its issue" description={`${money(outstanding)} is outstanding.`} flush>
      <Rows>
        {creditNotes.map(({ id, number, issueDate, total }) => (
          <Row key={id}>
            {money(-total)} credited on {formatDay(issueDate)} by{' '}
            <TextLink to="/billing" search={{ statement: id }}>
              {number}
            </TextLink>
          </Row>
        ))}
        {payments.map(({ id, date, amount, note }) => (
          <Row
            key={id}
            detail={note}
            end={
              <ActionIcon
                aria-label={`Delete the payment of ${money(amount)}`}
                onClick={() => remove.mutate({ paymentId: id })}
              >
                <Trash2 size={14} />
              </ActionIcon>
            }
          >
            {money(Math.abs(amount))} {amount < 0 ? 'refunded' : 'paid'} on {formatDay(date)}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function PaymentDialog({
  statement: { id, number, outstanding, currency },
  onClose,
}: {
  statement: Statement;
  onClose: () => void;
}) {
  const form = useForm(
    `payment:${id}`,
    { amount: writeNumber(outstanding), date: useToday(), note: '' },
    { isNew: true },
  );
  const write = useToolMutation('project-economics', 'record-payment', closing(form, onClose));
  function save() {
    const amount = readNumber(form.values.amount);
    if (amount !== undefined) write.mutate({ ...form.values, amount, statementId: id });
  }
  return (
    <FormDialog
      title={`Payment of ${number}`}
      size="sm"
      submitLabel="Record"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <AmountInput
        label="Amount"
        data-autofocus
        currency={currency}
        {...form.text('amount')}
        onChange={(amount) => form.set({ amount })}
      />
      <TextInput type="date" label="Date" required withAsterisk={false} {...form.text('date')} />
      <TextInput label="Note" maxLength={500} {...form.text('note')} />
    </FormDialog>
  );
}
