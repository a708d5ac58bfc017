import { useState } from 'react';
import { useToolMutation } from '../../../api/index.ts';
import { FormDialog, formatCount } from '../../../ui/index.ts';
import { ConfigField, type Preview, ToReview } from './review.tsx';

const EXAMPLE = `{
  "mcpServers": {
    "files": {
      "command": "npx",
      "args": ["-y", "@modelcontextprotocol/server-filesystem", "/path/to/notes"]
    }
  }
}`;

/** Two steps, so that nothing runs before its command has been shown. */
export function AddServersDialog({ onClose }: { onClose: () => void }) {
  const [config, setConfig] = useState('');
  const [servers, setServers] = useState<Preview>();
  const preview = useToolMutation('gateway', 'preview-outside-servers', {
    inlineError: true,
    onSuccess: (result) => setServers(result.servers),
  });
  const add = useToolMutation('gateway', 'add-outside-servers', {
    inlineError: true,
    toast: ({ names }) => `Added ${names.join(', ')}`,
    onSuccess: onClose,
  });

  if (servers) {
    return (
      <FormDialog
        key="review"
        size="lg"
        title="Run these?"
        submitLabel={`Add and start ${formatCount(servers.length, 'server')}`}
        write={add}
        onSubmit={() => add.mutate({ config })}
        onClose={() => setServers(undefined)}
      >
        <ToReview servers={servers} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      size="lg"
      title="Add outside servers"
      submitLabel="Review"
      write={preview}
      onSubmit={() => preview.mutate({ config })}
      onClose={onClose}
    >
      <ConfigField
        description="As Claude Desktop, Claude Code, Cursor or VS Code has it. It is stored encrypted. ${NAME} takes a value from the .env beside Tutti's config."
        placeholder={EXAMPLE}
        value={config}
        onChange={setConfig}
      />
    </FormDialog>
  );
}
