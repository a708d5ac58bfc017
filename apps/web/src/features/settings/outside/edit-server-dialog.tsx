import { useState } from 'react';
import { type ToolOutput, useToolMutation } from '../../../api/index.ts';
import { FormDialog } from '../../../ui/index.ts';
import { ConfigField, ToReview } from './review.tsx';

interface Props {
  /** As it was when the dialog opened, since its hidden values are numbered for that version. */
  entry: ToolOutput<'gateway', 'get-outside-server'>;
  onClose: () => void;
}

export function EditServerDialog({ entry, onClose }: Props) {
  const { name, version: expectedVersion } = entry;
  const [config, setConfig] = useState(entry.config);
  const [server, setServer] = useState<ToolOutput<'gateway', 'preview-outside-server-update'>>();
  const preview = useToolMutation('gateway', 'preview-outside-server-update', {
    inlineError: true,
    onSuccess: (result) => setServer(result),
  });
  const update = useToolMutation('gateway', 'update-outside-server', {
    inlineError: true,
    toast: () => `Changed ${name}`,
    onSuccess: onClose,
  });

  if (server) {
    return (
      <FormDialog
        key="review"
        size="lg"
        title="Run this?"
        submitLabel="Save"
        write={update}
        onSubmit={() => update.mutate({ name, config, expectedVersion })}
        onClose={() => setServer(undefined)}
      >
        <ToReview servers={[server]} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      size="lg"
      title={`Edit ${name}`}
      submitLabel="Review"
      write={preview}
      onSubmit={() => preview.mutate({ name, config, expectedVersion })}
      onClose={onClose}
    >
      <ConfigField
        description="Leave a [hidden] value as it is to keep it, or write a new one over it. Saving restarts the server."
        value={config}
        onChange={setConfig}
      />
    </FormDialog>
  );
}
