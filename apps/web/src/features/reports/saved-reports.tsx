import { Button, Menu, TextInput } from '@mantine/core';
import { Bookmark, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { callTool, useIsMember, useTool, useToolMutation } from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { closing } from '../billing/answers.ts';
import { type Definition, definitionOf, type Search } from './definition.ts';

export function SavedReports({
  definition,
  onOpen,
}: {
  definition: Definition;
  onOpen: (search: Search) => void;
}) {
  const reports =
    useTool('project-economics', 'list-reports', {}, { changesOn: /^economics:report/ }).data?.reports ?? [];
  const [isSaving, setSaving] = useState(false);
  const remove = useToolMutation('project-economics', 'delete-report', {
    toast: (old) => ({
      message: `Deleted “${old.name}”`,
      undo: () => callTool('project-economics', 'save-report', { ...old.definition, name: old.name }),
    }),
  });
  const current = reports.find(
    (each) => JSON.stringify(definitionOf(each.definition, true)) === JSON.stringify(definition),
  );
  if (!useIsMember()) return null;
  return (
    <>
      <Menu position="bottom-start">
        <Menu.Target>
          <Button
            size="xs"
            variant="default"
            maw={240}
            leftSection={<Bookmark size={14} />}
            rightSection={<ChevronDown size={14} />}
          >
            {current?.name ?? 'Saved reports'}
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah={400} style={{ overflowY: 'auto' }}>
          {reports.map((each) => (
            <Menu.Item key={each.id} onClick={() => onOpen(each.definition)}>
              {each.name}
            </Menu.Item>
          ))}
          {reports.length > 0 && <Menu.Divider />}
          {current ? (
            <Menu.Item color="red" onClick={() => remove.mutate({ reportId: current.id })}>
              Delete this report
            </Menu.Item>
          ) : (
            <Menu.Item onClick={() => setSaving(true)}>Save this report</Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {isSaving && (
        <SaveDialog
          definition={definition}
          taken={reports.map(({ name }) => name.toLowerCase())}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}

function SaveDialog({
  definition,
  taken,
  onClose,
}: {
  definition: Definition;
  taken: string[];
  onClose: () => void;
}) {
  const form = useForm('save-report', { name: '' }, { isNew: true });
  const write = useToolMutation('project-economics', 'save-report', closing(form, onClose));
  const { name } = form.values;
  return (
    <FormDialog
      title="Save this report"
      size="sm"
      submitLabel={taken.includes(name.trim().toLowerCase()) ? 'Replace' : 'Save'}
      write={write}
      form={form}
      onClose={onClose}
      onSubmit={() => write.mutate({ ...definition, name })}
    >
      <TextInput label="Name" required withAsterisk={false} data-autofocus {...form.text('name')} />
    </FormDialog>
  );
}
