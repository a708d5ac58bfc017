import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useBlocker } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { useServers } from '../../api/index.ts';
import { callToolWith } from '../../api/writes.ts';
import { ConfirmDialog, FormError, Page } from '../../ui/index.ts';
import { Canvas } from './canvas.tsx';
import { type Draft, type Place, replaced, stepAt } from './draft.ts';
import { DryRun } from './dry-run.tsx';
import classes from './editor.module.css';
import { fieldsAt } from './known-fields.ts';
import { StepBar } from './step-bar.tsx';
import { StepForm } from './step-form.tsx';
import { TriggerForm } from './trigger-form.tsx';

export interface Editing {
  draft: Draft;
  /** Absent for a new workflow. */
  saved?: { workflowId: string; expectedVersion: number };
}

export function Editor({ draft: initial, saved, onClose }: Editing & { onClose: () => void }) {
  const [draft, setDraft] = useState(initial);
  const [place, setPlace] = useState<Place>([]);
  const [dialog, setDialog] = useState<'dry-run' | 'discard'>();
  const form = useRef<HTMLFormElement>(null);
  const servers = useServers();
  const step = stepAt(draft, place);
  const changed = draft !== initial;
  const leaving = useBlocker({ shouldBlockFn: () => true, disabled: !changed, withResolver: true });

  const save = useMutation({
    mutationFn() {
      if (!saved) return callToolWith('workflow-orchestrator', 'create-workflow', draft);
      const { description = '', triggerEvent = null, triggerConditions = null, schedule = null } = draft;
      const changes = { ...draft, description, triggerEvent, triggerConditions, schedule };
      return callToolWith('workflow-orchestrator', 'update-workflow', { ...saved, ...changes });
    },
    onSuccess: onClose,
  });

  /** What cannot be read, such as broken JSON, is not in the draft, so going on would lose it. */
  const ifValid = (act: () => void) => form.current?.reportValidity() && act();
  function show(next: Draft, at: Place) {
    setDraft(next);
    setPlace(at);
  }

  const actions = (
    <>
      <Button size="xs" variant="default" onClick={() => (changed ? setDialog('discard') : onClose())}>
        Cancel
      </Button>
      <Button size="xs" variant="default" onClick={() => ifValid(() => setDialog('dry-run'))}>
        Dry run
      </Button>
      <Button size="xs" loading={save.isPending} onClick={() => ifValid(save.mutate)}>
        Save workflow
      </Button>
    </>
  );
  return (
    <Page title={draft.name || 'New workflow'} layout="fill" actions={actions}>
      {save.error && (
        <div className={classes.refusal}>
          <FormError error={save.error} />
        </div>
      )}
      <div className={classes.editor}>
        <Canvas draft={draft} selected={place} onSelect={(next) => ifValid(() => setPlace(next))} />
        <div className={classes.side}>
          <StepBar
            draft={draft}
            place={place}
            onArrange={(next, at) => ifValid(() => show(next, at))}
            onRemove={(next) => show(next, [])}
          />
          <form key={place.join()} ref={form} onSubmit={(event) => event.preventDefault()}>
            {step ? (
              <StepForm
                step={step}
                fields={fieldsAt(draft, place, servers)}
                onChange={(changes) => setDraft(replaced(draft, place, { ...step, ...changes }))}
              />
            ) : (
              <TriggerForm draft={draft} onChange={(changes) => setDraft({ ...draft, ...changes })} />
            )}
          </form>
        </div>
      </div>
      {dialog === 'dry-run' && <DryRun draft={draft} onClose={() => setDialog(undefined)} />}
      {(dialog === 'discard' || leaving.proceed) && (
        <ConfirmDialog
          title="Discard your changes?"
          confirmLabel="Discard"
          onConfirm={() => {
            leaving.proceed?.();
            onClose();
          }}
          onClose={leaving.reset ?? (() => setDialog(undefined))}
        >
          This workflow has changes that are not saved.
        </ConfirmDialog>
      )}
    </Page>
  );
}
