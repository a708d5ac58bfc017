import { Badge, Button } from '@mantine/core';
import {
  type ToolOutput,
  usePagedTool,
  usePersonName,
  useProjects,
  useToolMutation,
} from '../../api/index.ts';
import {
  FormDialog,
  formatCount,
  formatInstant,
  MoreButton,
  Muted,
  Row,
  Rows,
  Section,
  toast,
} from '../../ui/index.ts';
import { hasWork, UndoReport } from '../events/take-back.tsx';

type Import = ToolOutput<'workspace', 'list-imports'>['imports'][number];

export function EarlierImports() {
  const query = usePagedTool('workspace', 'list-imports', { limit: 20 });
  const imports = query.data?.pages.flatMap((page) => page.imports) ?? [];
  if (imports.length === 0) return null;
  return (
    <Section flush title="Earlier imports">
      <Rows>
        {imports.map((each) => (
          <ImportRow key={each.importId} {...each} />
        ))}
      </Rows>
      <MoreButton query={query} />
    </Section>
  );
}

function ImportRow({ importId, at, userId, fileName, projectIds, created, updated, takenBack }: Import) {
  const nameOf = usePersonName();
  const projects = useProjects({ includeArchived: true }).filter(({ id }) => projectIds.includes(id));
  const name = fileName ?? importId;
  const preview = useToolMutation('workspace', 'revert-import');
  const revert = useToolMutation('workspace', 'revert-import', {
    inlineError: true,
    onSuccess({ conflicts: { length } }) {
      toast(`Took ${name} back${length > 0 ? `, but for ${formatCount(length, 'change')}` : ''}`);
      preview.reset();
    },
  });
  const mayRevert = hasWork(preview.data);
  const facts = [
    formatCount(created, 'new row'),
    updated > 0 && `${updated} updated`,
    projects.map((project) => project.name).join(', '),
    nameOf(userId),
    formatInstant(at),
  ];
  return (
    <Row
      end={
        <>
          {takenBack && <Badge variant="default">Taken back</Badge>}
          <Button
            size="compact-xs"
            variant="default"
            aria-label={`Take back ${name}`}
            loading={preview.isPending}
            onClick={() => preview.mutate({ importId, dryRun: true })}
          >
            {takenBack ? 'The rest…' : 'Take back…'}
          </Button>
        </>
      }
    >
      {name} <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      {preview.data && (
        <FormDialog
          size="lg"
          title={`Take back ${name}`}
          submitLabel={mayRevert ? 'Take back' : 'OK'}
          write={revert}
          onSubmit={() => (mayRevert ? revert.mutate({ importId }) : preview.reset())}
          onClose={preview.reset}
        >
          <UndoReport report={preview.data} />
        </FormDialog>
      )}
    </Row>
  );
}
