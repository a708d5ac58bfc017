import { Button, SimpleGrid, Stack } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { useTool } from '../../api/index.ts';
import { Loaded, NeedsServer, Page } from '../../ui/index.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.tsx';
import { Recipes } from './recipes.tsx';
import { RunHistory, WaitingRuns } from './runs.tsx';
import { WorkflowList } from './workflow-list.tsx';

const route = getRouteApi('/workflows');
const BLANK: Draft = { triggerEvent: '', steps: [] };

export default function WorkflowsPage() {
  const { edit, recipe } = route.useSearch();
  const navigate = route.useNavigate();
  const show = (search: { edit?: string; recipe?: string }) => void navigate({ search });
  const close = () => show({});

  const create = (
    <Button size="xs" onClick={() => show({ edit: 'new' })}>
      New workflow
    </Button>
  );
  return (
    <NeedsServer server="workflow-orchestrator" title="Workflows">
      {edit === 'new' && <NewWorkflow recipe={recipe} onClose={close} />}
      {edit && edit !== 'new' && <SavedWorkflow workflowId={edit} onClose={close} />}
      {!edit && (
        <Page title="Workflows" actions={create}>
          <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
            <Stack miw={0}>
              <WorkflowList onEdit={(id) => show({ edit: id })} />
              <Recipes onUse={(name) => show({ edit: 'new', recipe: name })} />
            </Stack>
            <Stack miw={0}>
              <WaitingRuns />
              <RunHistory />
            </Stack>
          </SimpleGrid>
        </Page>
      )}
    </NeedsServer>
  );
}

function NewWorkflow({ recipe = '', onClose }: { recipe: string | undefined; onClose: () => void }) {
  return (
    <Loaded query={useTool('workflow-orchestrator', 'list-workflow-recipes', {})}>
      {({ recipes }) => (
        <Editor
          key={recipe}
          name={`new:${recipe}`}
          current={Draft.parse(recipes.find(({ name }) => name === recipe) ?? BLANK)}
          onClose={onClose}
        />
      )}
    </Loaded>
  );
}

function SavedWorkflow({ workflowId, onClose }: { workflowId: string; onClose: () => void }) {
  return (
    <Loaded query={useTool('workflow-orchestrator', 'get-workflow', { workflowId })}>
      {(workflow) => (
        <Editor
          key={workflow.id}
          name={workflow.id}
          current={Draft.parse(workflow)}
          saved={{ workflowId: workflow.id, expectedVersion: workflow.version }}
          onClose={onClose}
        />
      )}
    </Loaded>
  );
}
