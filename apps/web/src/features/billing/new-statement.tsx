import { Button, Checkbox, Group, Select, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { useProjects, useTool, useToolMutation } from '../../api/index.ts';
import {
  addDays,
  DegradedNotice,
  EmptyState,
  FormDialog,
  formatMoney,
  Loaded,
  Notice,
  Page,
  useForm,
  useToday,
} from '../../ui/index.ts';
import { PeriodPicker } from '../statement/period-picker.tsx';
import { rangeOf } from '../time/periods.ts';
import type { Item, Preview, Scope } from './answers.ts';
import { useClients } from './clients.tsx';
import { MarkDialog } from './marks.tsx';
import { Sheet } from './sheet.tsx';
import { UnbilledWork } from './work.tsx';

const route = getRouteApi('/billing');
const ROUNDINGS = [
  { value: '0', label: 'Exact time' },
  ...[6, 15, 30, 60].map((minutes) => ({ value: String(minutes), label: `Up to ${minutes} minutes` })),
];

export function NewStatement({ bill }: { bill: string }) {
  const { from, to, round, currency, withoutLate } = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: object) =>
    void navigate({ search: (old) => ({ ...old, ...changes }), replace: true });
  const today = useToday();
  const month = rangeOf('month', from ?? to ?? today);
  const range = { startDate: from ?? month.startDate, endDate: to ?? month.endDate };
  const whose = bill.startsWith('CLIENT-') ? { client: bill } : { projectName: bill };
  const scope: Scope = { ...whose, ...range, currency, roundToMinutes: round, includeLate: !withoutLate };
  const query = useTool('project-economics', 'preview-statement', scope);
  const [dialog, setDialog] = useState<{ issue?: true; item?: Item }>();
  const close = () => setDialog(undefined);

  const projects = useProjects({ includeArchived: true });
  const clients =
    useClients().data?.clients.filter(({ id }) => projects.some(({ clientId }) => clientId === id)) ?? [];
  const choices = Object.entries({ Clients: clients, Projects: projects }).map(([group, things]) => ({
    group,
    items: things.map(({ id, name }) => ({ value: id, label: name })),
  }));
  const currencies = [
    ...new Set(projects.filter(({ clientId }) => clientId === bill).map((project) => project.currency)),
  ];

  const preview = query.data;
  const actions = preview && preview.lines.length > 0 && (
    <>
      <Button size="xs" variant="default" onClick={() => setDialog({})}>
        Do not bill
      </Button>
      <Button size="xs" disabled={preview.obstacle !== null} onClick={() => setDialog({ issue: true })}>
        Issue
      </Button>
    </>
  );
  return (
    <Page title="New statement" layout="narrow" actions={actions}>
      <Stack>
        <Group gap="xs">
          <Select
            size="xs"
            w={200}
            aria-label="For"
            searchable
            allowDeselect={false}
            data={choices}
            value={bill}
            onChange={(id) => show({ bill: id, currency: undefined })}
          />
          <PeriodPicker range={range} onChange={(next) => show({ from: next.startDate, to: next.endDate })} />
          <Select
            size="xs"
            w={150}
            aria-label="Round each entry"
            allowDeselect={false}
            data={ROUNDINGS}
            value={String(round ?? 0)}
            onChange={(minutes) => show({ round: Number(minutes) || undefined })}
          />
          {currencies.length > 1 && (
            <Select
              size="xs"
              w={80}
              aria-label="Currency"
              allowDeselect={false}
              data={currencies}
              value={preview?.currency ?? null}
              onChange={(code) => show({ currency: code })}
            />
          )}
          {(withoutLate ?? preview?.lines.some(({ late }) => late)) && (
            <Checkbox
              size="xs"
              label="Include late work"
              checked={!withoutLate}
              onChange={() => show({ withoutLate: !withoutLate || undefined })}
            />
          )}
        </Group>
        <Loaded query={query}>
          {(loaded) => (
            <>
              <DegradedNotice degraded={loaded.degraded} />
              {loaded.lines.length > 0 && loaded.obstacle && <Notice tone="danger">{loaded.obstacle}</Notice>}
              {loaded.leftOut.map(({ description }) => (
                <Notice key={description} tone="warning">
                  Left out of {description}
                </Notice>
              ))}
              {loaded.lines.length === 0 ? (
                <EmptyState icon={ReceiptText} title="Nothing to bill in this period">
                  It has no billable work, or that is billed already. Choose another period or client.
                </EmptyState>
              ) : (
                <Sheet
                  title="Preview"
                  sheet={loaded}
                  range={range}
                  workOf={(line) => (
                    <UnbilledWork
                      scope={scope}
                      line={line}
                      currency={loaded.currency}
                      onMark={(item) => setDialog({ item })}
                    />
                  )}
                />
              )}
            </>
          )}
        </Loaded>
      </Stack>
      {dialog && !dialog.issue && <MarkDialog scope={scope} item={dialog.item} onClose={close} />}
      {dialog?.issue && preview && <IssueDialog scope={scope} preview={preview} onClose={close} />}
    </Page>
  );
}

function IssueDialog({ scope, preview, onClose }: { scope: Scope; preview: Preview; onClose: () => void }) {
  const navigate = route.useNavigate();
  const today = useToday();
  // The preview is live, and what is confirmed must be what was looked at.
  const [{ total, currency, paymentDays, sender }] = useState(preview);
  const form = useForm(
    `issue:${scope.client ?? scope.projectName}`,
    { issueDate: today, dueDate: '', note: '' },
    { isNew: true },
  );
  const { issueDate, note } = form.values;
  const dueDate = form.values.dueDate || (/^\d{4}-/.test(issueDate) ? addDays(issueDate, paymentDays) : '');
  const write = useToolMutation('project-economics', 'issue-statement', {
    inlineError: true,
    onSuccess({ id }) {
      form.clear();
      void navigate({ search: { statement: id }, replace: true });
    },
  });
  return (
    <FormDialog
      title={`Issue for ${formatMoney(total, currency)}`}
      submitLabel="Issue statement"
      write={write}
      form={form}
      onSubmit={() => write.mutate({ ...scope, issueDate, dueDate, note, expectedTotal: total })}
      onClose={onClose}
    >
      <Text c="dimmed">It gets the next number and never changes. Only a credit note can correct it.</Text>
      {!sender.name && (
        <Notice tone="warning">
          It will not say who it is from. Set that first under Billing, in Your details.
        </Notice>
      )}
      <SimpleGrid cols={2} spacing="xs">
        <TextInput type="date" label="Issued" required withAsterisk={false} {...form.text('issueDate')} />
        <TextInput type="date" label="Due" {...form.text('dueDate')} value={dueDate} />
      </SimpleGrid>
      <Textarea
        label="Note"
        placeholder="Such as an order number"
        rows={2}
        maxLength={2_000}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
