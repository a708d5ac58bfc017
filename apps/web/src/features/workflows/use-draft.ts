import { useMutation } from '@tanstack/react-query';
import { refresher } from '../../api/freshness.ts';
import { hasCode, useUnsentText } from '../../api/index.ts';
import { toolKey } from '../../api/queries.ts';
import { callToolWith, randomKey } from '../../api/writes.ts';
import { useForm } from '../../ui/index.ts';
import type { Draft } from './draft.ts';

export interface Editing {
  /** What its unsaved changes are kept under. */
  name: string;
  /** The workflow as the server has it now, or what a new one starts from. */
  current: Draft;
  /** Absent for a new workflow. */
  saved?: { workflowId: string; expectedVersion: number };
}

/** Steps refer to each other, and conditions to their event, so two people's changes to either are never merged. */
function partsOf({ name = '', description = '', triggerEvent, triggerConditions, schedule, steps }: Draft) {
  return { name, description, trigger: { triggerEvent, triggerConditions, schedule }, steps: { all: steps } };
}

/** A workflow with the person's unsaved changes, which outlast a reload, and the write that saves them. */
export function useDraft({ name, current, saved }: Editing, onSaved: () => void) {
  const form = useForm(`workflow:${name}`, partsOf(current));
  const { trigger, steps, ...texts } = form.values;
  const draft: Draft = { ...texts, ...trigger, steps: steps.all };
  // The API client remembers no call whose arguments may hold a secret, so a second try gets its key from here.
  const [lastKey, keepKey] = useUnsentText(`workflow-key:${name}`);

  function create() {
    const idempotencyKey = lastKey || randomKey();
    keepKey(idempotencyKey);
    return callToolWith('workflow-orchestrator', 'create-workflow', { ...draft, idempotencyKey });
  }

  function update() {
    const { changes } = form;
    const { triggerEvent = null, triggerConditions = null, schedule = null } = draft;
    return callToolWith('workflow-orchestrator', 'update-workflow', {
      ...saved,
      name: changes.name,
      description: changes.description,
      ...(changes.trigger && { triggerEvent, triggerConditions, schedule }),
      steps: changes.steps?.all,
    });
  }

  function discard() {
    form.clear();
    keepKey('');
  }

  const save = useMutation({
    mutationFn: saved ? update : create,
    onSuccess() {
      discard();
      onSaved();
    },
    onError: (error) => hasCode(error, 'conflict') && keepKey(''),
    onSettled: () => refresher.outdate(toolKey('workflow-orchestrator')),
  });

  return {
    draft,
    setDraft: (next: Draft) => form.set(partsOf(next)),
    isChanged: Object.keys(form.changes).length > 0,
    clashes: form.clashes,
    discard,
    save,
  };
}
