import { Select, TextInput } from '@mantine/core';
import { RetroFormat, type RetroState } from '@tutti/events';
import { useToolMutation } from '../../api/index.ts';
import { ConfirmDialog, FormDialog, formatCount, NumberField, readNumber, useForm } from '../../ui/index.ts';
import { FORMAT_NAMES, type Retro } from './retro.ts';

interface RetroDialogProps {
  projectName: string | undefined;
  /** The retro to change. Without it, one is opened. */
  retroId?: string | undefined;
  /** What the fields start as. */
  like: RetroState | undefined;
  onOpened?: (retroId: string) => void;
  onClose: () => void;
}

export function RetroDialog({ projectName, retroId, like, onOpened, onClose }: RetroDialogProps) {
  const form = useForm(
    `retro:${retroId ?? projectName}`,
    {
      title: (retroId && like?.title) ?? '',
      format: like?.format ?? 'mad-sad-glad',
      voteLimit: String(like?.voteLimit ?? 6),
    },
    { isNew: !retroId },
  );
  function finish() {
    form.clear();
    onClose();
  }
  const update = useToolMutation('retrospective-manager', 'update-retro', {
    inlineError: true,
    onSuccess: finish,
  });
  const create = useToolMutation('retrospective-manager', 'create-retro', {
    inlineError: true,
    onSuccess({ id }) {
      onOpened?.(id);
      finish();
    },
  });
  const { title, format, voteLimit } = form.values;
  const fields = { title: title.trim() || undefined, format, voteLimit: readNumber(voteLimit) };

  return (
    <FormDialog
      title={retroId ? 'Format and votes' : 'New retro'}
      submitLabel={retroId ? 'Save' : 'Open retro'}
      write={retroId ? update : create}
      form={form}
      onSubmit={() =>
        retroId ? update.mutate({ ...fields, retroId }) : create.mutate({ ...fields, projectName })
      }
      onClose={onClose}
    >
      <TextInput data-autofocus label="Title" placeholder="Named after today" {...form.text('title')} />
      <Select
        label="Format"
        description={retroId && 'Cards are carried over: problems stay problems, and praise stays praise.'}
        allowDeselect={false}
        data={RetroFormat.options.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
        value={format}
        onChange={(value) => value && form.set({ format: value })}
      />
      <NumberField
        required
        label="Votes for each person"
        min={1}
        max={100}
        whole
        {...form.text('voteLimit')}
        onChange={(typed) => form.set({ voteLimit: typed })}
      />
    </FormDialog>
  );
}

export function CloseRetroDialog({ retro, onClose }: { retro: Retro; onClose: () => void }) {
  const close = useToolMutation('retrospective-manager', 'close-retro', {
    inlineError: true,
    onSuccess: onClose,
  });
  const actions = retro.actionItems.length;
  return (
    <ConfirmDialog
      title="Close this retro?"
      confirmLabel="Close retro"
      write={close}
      onConfirm={() => close.mutate({ retroId: retro.id })}
      onClose={onClose}
    >
      Its cards and votes become final,{' '}
      {actions > 0 ? `with ${formatCount(actions, 'action')}` : 'and it has no action yet'}.
    </ConfirmDialog>
  );
}
