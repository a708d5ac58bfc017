import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileSpreadsheet } from 'lucide-react';
import { useState } from 'react';
import { FormError, formatCount, Loading, Notice } from '../../ui/index.ts';
import { ChoicesForm } from './choices-form.tsx';
import { type ChosenFile, chooseFile } from './chosen-file.ts';
import classes from './import.module.css';
import { PeopleMatches } from './people-matches.tsx';
import { formatName, isAnythingNew, NextSteps, Report } from './report.tsx';
import { Sample } from './sample.tsx';
import { UnreadColumns } from './unread-columns.tsx';
import { type Choices, type Line, upload } from './upload.ts';
import { useImport } from './use-import.ts';

/** One file, from its preview to its report. */
export function FileImport({ id, file }: ChosenFile) {
  const [choices, setChoices] = useState<Choices>({});
  const [settled] = useDebouncedValue(choices, 300);
  const preview = useQuery({
    queryKey: ['import', id, settled],
    queryFn: ({ signal }) => upload(file, settled, { dryRun: true, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
  });
  const run = useImport(file, preview.refetch);
  const { read, end } = preview.data ?? {};
  const planned = end?.type === 'report' ? end : undefined;
  const isCurrent = choices === settled && !preview.isFetching;

  const heading = (
    <Group gap="xs" wrap="nowrap">
      <FileSpreadsheet size={20} />
      <div className={classes.file}>
        <b>{file.name}</b>
        {planned && (
          <Text span c="dimmed">
            {formatName(planned)}, {formatCount(planned.rows, 'row')}
          </Text>
        )}
      </div>
      <Button
        size="xs"
        variant="default"
        flex="none"
        disabled={run.isRunning}
        onClick={() => chooseFile(null)}
      >
        Another file
      </Button>
    </Group>
  );

  if (run.report) {
    return (
      <Stack>
        {heading}
        <Notice>
          Imported {run.report.created.toLocaleString()} of {formatCount(run.report.rows, 'row')}
          {run.report.updated > 0 && `, and updated ${formatCount(run.report.updated, 'issue')}`}.
        </Notice>
        <Report title="Created" report={run.report} />
        <UnreadColumns unread={run.report.unread} layout={null} choices={choices} onChange={setChoices} />
        <NextSteps report={run.report} />
      </Stack>
    );
  }

  return (
    <Stack>
      {heading}
      {preview.isPending && <Loading />}
      <FormError error={preview.error} />
      {end?.type === 'question' && <Notice tone="warning">{end.cause}</Notice>}
      {end?.type === 'failure' && <Notice tone="danger">{end.message}</Notice>}
      {!preview.isPending && (
        <ChoicesForm
          choices={choices}
          onChange={setChoices}
          layout={read?.layout ?? null}
          question={end?.type === 'question' ? end : undefined}
          isUnknown={end?.type !== 'report' || end.format === 'csv'}
          disabled={run.isRunning}
        />
      )}
      <div className={classes.preview} aria-busy={!isCurrent}>
        {planned && <Report title="Will be created" report={planned} />}
        {planned && !run.isRunning && (
          <PeopleMatches people={planned.people} choices={choices} onChange={setChoices} />
        )}
        {planned && (
          <UnreadColumns
            unread={planned.unread}
            layout={run.isRunning ? null : (read?.layout ?? null)}
            choices={choices}
            onChange={setChoices}
          />
        )}
        {read && read.sample.length > 0 && <Sample rows={read.sample} />}
      </div>
      <FormError error={run.error} />
      {planned && (
        <div className={classes.footer}>
          {run.isRunning ? (
            <Running progress={run.progress} onCancel={run.cancel} />
          ) : (
            <Button disabled={!isCurrent || !isAnythingNew(planned)} onClick={() => run.start(choices)}>
              {labelOf(planned)}
            </Button>
          )}
        </div>
      )}
    </Stack>
  );
}

function labelOf(report: Line<'report'>): string {
  if (report.created > 0) return `Import ${formatCount(report.created, 'row')}`;
  if (report.updated > 0) return `Update ${formatCount(report.updated, 'issue')}`;
  return isAnythingNew(report)
    ? `Import ${formatCount(report.added.entries, 'worklog')}`
    : 'Nothing to import';
}

function Running({ progress, onCancel }: { progress: Line<'progress'> | undefined; onCancel: () => void }) {
  const { message = 'Checking the file', progress: done = 0, total } = progress ?? {};
  // Only what follows the commit has no total, and it can no longer be cancelled.
  const isSaved = progress !== undefined && total === undefined;
  return (
    <>
      <Text role="status">{message}…</Text>
      <Progress aria-label="Progress" flex={1} value={total ? (100 * done) / total : 100} animated={!total} />
      <Button variant="default" disabled={isSaved} onClick={onCancel}>
        Cancel
      </Button>
    </>
  );
}
