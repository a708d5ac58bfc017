import { TextInput } from '@mantine/core';
import { AtSign } from 'lucide-react';
import { useState } from 'react';
import { callTool, useToolMutation } from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { RowAction } from './directory-row.tsx';

interface Agent {
  keyId: string;
  name: string;
  handle: string;
}

export function HandleAction(agent: Agent) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RowAction
        verb="Change the handle"
        name={`of ${agent.name}`}
        icon={AtSign}
        onClick={() => setOpen(true)}
      />
      {isOpen && <HandleDialog {...agent} onClose={() => setOpen(false)} />}
    </>
  );
}

function HandleDialog({ keyId: id, name, handle, onClose }: Agent & { onClose: () => void }) {
  const form = useForm(`handle-${id}`, { handle });
  const [earlier] = useState(handle);
  const change = useToolMutation('workspace', 'set-agent-handle', {
    inlineError: true,
    toast: (key) => ({
      message: `${name} is @${key.handle} now`,
      undo: () => callTool('workspace', 'set-agent-handle', { id, handle: earlier }),
    }),
    onSuccess: () => {
      form.clear();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`The handle of ${name}`}
      submitLabel="Save"
      write={change}
      form={form}
      onSubmit={() => change.mutate({ id, handle: form.values.handle })}
      onClose={onClose}
    >
      <TextInput
        label="Handle"
        description="People mention it and give it tasks by this. The tasks that it has stay its own."
        leftSection={<AtSign size={14} />}
        required
        data-autofocus
        {...form.text('handle')}
      />
    </FormDialog>
  );
}
