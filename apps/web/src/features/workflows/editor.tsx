import { Button } from '@mantine/core';
import { useRef, useState } from 'react';
import { ApiError, useServers } from '../../api/index.ts';
import { ClashNotice } from '../../ui/forms/form-error.tsx';
import { ConfirmDialog, FormError, Notice, Page } from '../../ui/index.ts';
import { Canvas } from './canvas.tsx';
import { type Draft, type Place, placeOf, replaced, stepAt } from './draft.ts';
import { DryRun } from './dry-run.tsx';
import classes from './editor.module.css';
import { fieldsAt, valuesIn } from './known-fields.ts';
import { StepBar } from './step-bar.tsx';
import { StepForm } from './step-form.tsx';
import { TriggerForm } from './trigger-form.tsx';
import { type Editing, useDraft } from './use-draft.ts';
import { nameOfPlace } from './wording.ts';

export function Editor({ onClose, ...editing }: Editing & { onClose: () => void }) {
  const { draft, setDraft, isChanged, clashes, discard, save } = useDraft(editing, onClose);
  const [place, setPlace] = useState<Place>([]);
  const [dialog, setDialog] = useState<'dry-run' | 'discard'>();
  // Some fields hold their own text, and must start afresh when a colleague's version comes in.
  const [timesTaken, setTimesTaken] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const servers = useServers();
  const step = stepAt(draft, place);

  /** What cannot be read, such as broken JSON, is not in the draft, so going on would lose it. */
  const ifValid = (act: () => void) => form.current?.reportValidity() && act();
  function show(next: Draft, at: Place) {
    setDraft(next);
    setPlace(at);
  }
  function submit() {
    save.mutate(undefined, {
      onError: (error) => error instanceof ApiError && error.field && setPlace(placeOf(error.field)),
    });
  }

  const actions = (
    <>
      <Button size="xs" variant="default" onClick={() => (isChanged ? setDialog('discard') : onClose())}>
        Cancel
      </Button>
      <Button size="xs" variant="default" onClick={() => ifValid(() => setDialog('dry-run'))}>
        Dry run
      </Button>
      <Button size="xs" loading={save.isPending} onClick={() => ifValid(submit)}>
        Save workflow
      </Button>
    </>
  );
  return (
    <Page title={draft.name || 'New workflow'} layout="fill" actions={actions}>
      {clashes.map(({ takeTheirs, ...clash }) => (
        <div key={clash.field} className={classes.clash}>
          <ClashNotice
            {...clash}
            takeTheirs={() => {
              takeTheirs();
              setTimesTaken(timesTaken + 1);
            }}
          />
        </div>
      ))}
      <div className={classes.editor}>
        <Canvas draft={draft} selected={place} onSelect={(next) => ifValid(() => setPlace(next))} />
        <div className={classes.side}>
          <StepBar
            draft={draft}
            place={place}
            onArrange={(next, at) => ifValid(() => show(next, at))}
            onRemove={(next) => show(next, [])}
          />
          <form
            key={[place, editing.saved?.expectedVersion, timesTaken].join(' ')}
            ref={form}
            onSubmit={(event) => event.preventDefault()}
          >
            <Refusal error={save.error} />
            {step ? (
              <StepForm
                step={step}
                fields={fieldsAt(draft, place, servers)}
                valuesOf={valuesIn(draft, servers)}
                onChange={(changes) => setDraft(replaced(draft, place, { ...step, ...changes }))}
              />
            ) : (
              <TriggerForm draft={draft} onChange={(changes) => setDraft({ ...draft, ...changes })} />
            )}
          </form>
        </div>
      </div>
      {dialog === 'dry-run' && <DryRun draft={draft} onClose={() => setDialog(undefined)} />}
      {dialog === 'discard' && (
        <ConfirmDialog
          title="Discard your changes?"
          confirmLabel="Discard"
          onConfirm={() => {
            discard();
            onClose();
          }}
          onClose={() => setDialog(undefined)}
        >
          This workflow has changes that are not saved.
        </ConfirmDialog>
      )}
    </Page>
  );
}

/** A step at fault is named as its card is. */
function Refusal({ error }: { error: Error | null }) {
  const place = error instanceof ApiError ? placeOf(error.field ?? '') : [];
  if (!(error instanceof ApiError) || place.length === 0) return <FormError error={error} />;
  return (
    <Notice tone="danger">
      {nameOfPlace(place)}: {error.reason}
    </Notice>
  );
}
