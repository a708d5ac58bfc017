import { Button, FileButton, Stack, Text } from '@mantine/core';
import { FileUp, Lock } from 'lucide-react';
import { useIsAdmin } from '../../api/index.ts';
import { EmptyState, Page, Section } from '../../ui/index.ts';
import { chooseFile, useChosenFile } from './chosen-file.ts';
import { EarlierImports } from './earlier-imports.tsx';
import { FileImport } from './file-import.tsx';
import classes from './import.module.css';

const SOURCES = [
  ['Jira', 'Search for the issues, then export them as CSV with all fields.'],
  ['Linear', 'Export the workspace or a view as CSV.'],
  ['Azure DevOps', 'Run a query with the columns that you want, and export it to CSV.'],
  ['Trello', 'Export the board as JSON.'],
  [
    'GitHub',
    <code key="command">
      gh issue list --state all --limit 20000 --json
      number,title,body,state,stateReason,labels,assignees,milestone,url,createdAt,closedAt,comments &gt;
      issues.json
    </code>,
  ],
  ['Toggl, Clockify', 'Export the detailed report as CSV.'],
  ['Harvest', 'Export the detailed time report as CSV.'],
  ['Tempo', 'Export the raw data of the logged time report.'],
  ['Tutti', 'Any timesheet, costs or backlog that it has exported.'],
  ['Anything else', 'A CSV or XLSX table of time, issues or costs. You say which column is which.'],
] as const;

export default function ImportPage() {
  const chosen = useChosenFile();
  const isAdmin = useIsAdmin();
  return (
    <Page title="Import" layout="narrow">
      {!isAdmin && <EmptyState icon={Lock} title="Importing is for admins" />}
      {isAdmin && (chosen ? <FileImport key={chosen.id} {...chosen} /> : <Invitation />)}
    </Page>
  );
}

function Invitation() {
  const choose = (
    <FileButton onChange={chooseFile} inputProps={{ 'aria-label': 'File to import' }}>
      {(props) => <Button {...props}>Choose a file</Button>}
    </FileButton>
  );
  return (
    <Stack>
      <div className={classes.zone}>
        <EmptyState icon={FileUp} title="Drop a file here" action={choose}>
          You see what it would create before anything is saved. Importing a file again doubles nothing.
        </EmptyState>
      </div>
      <EarlierImports />
      <Section title="Where to get the file">
        <dl className={classes.sources}>
          {SOURCES.map(([source, how]) => (
            <div key={source}>
              <dt>{source}</dt>
              <Text component="dd" c="dimmed">
                {how}
              </Text>
            </div>
          ))}
        </dl>
      </Section>
    </Stack>
  );
}
