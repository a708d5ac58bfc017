import { withTicksOf } from '@tutti/events/checklist';
import { useState } from 'react';
import { z } from 'zod';
import { hasCode, useUnsent } from '../../../api/index.ts';
import { toastError } from '../../../ui/index.ts';

export interface SavedText {
  /** What it is, in words and unlike any other: "TASK-4's description". */
  name: string;
  value: string;
  /** What is wrong with a text, if anything. */
  check?: ((text: string) => string | undefined) | undefined;
  /** Asks the server, for a text that a colleague must not lose to a page that has yet to hear of it. */
  latest?: (() => Promise<{ value: string; version: number }>) | undefined;
  /** It must leave showing a refusal to its caller. */
  onSave: (text: string, expectedVersion: number | undefined) => Promise<unknown>;
}

/** `base` is the saved text that the edit began from. */
const Edit = z.object({ text: z.string(), base: z.string() });
type Edit = z.infer<typeof Edit>;

const MOST_TRIES = 3;

/** An edit of a saved text. It replaces only the text that it began from, with a colleague's ticks, and is kept until it has. */
export function useTextEdit({ name, value, check, latest, onSave }: SavedText) {
  const [edit, keep] = useUnsent(name, Edit);
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState<string>();

  async function send(text: string, base: string, tries = MOST_TRIES): Promise<void> {
    const now = await (latest?.() ?? { value, version: undefined });
    if (now.value === text) return;
    const merged = now.value === base ? text : withTicksOf(text, { base, theirs: now.value });
    if (merged === undefined)
      throw new Error(`Someone else changed ${name} too. Yours is kept there, for you to choose.`);
    await onSave(merged, now.version).catch((error: unknown) => {
      // Some change came between the two calls, most likely to another field.
      if (latest && tries > 1 && hasCode(error, 'conflict')) return send(text, base, tries - 1);
      throw error;
    });
  }

  function save(wanted: Edit | undefined): void {
    const text = wanted?.text.trim();
    if (!wanted || text === undefined || text === sending) return;
    if (text === wanted.base) return keep(undefined);
    const wrong = check?.(text);
    setFault(wrong);
    if (wrong) return;
    setSending(text);
    void send(text, wanted.base)
      // What was typed meanwhile goes on from the text just saved.
      .then(
        () => keep((newer) => (newer && newer.text.trim() !== text ? { ...newer, base: text } : undefined)),
        toastError,
      )
      .finally(() => setSending(undefined));
  }

  const isUnsaved = edit !== undefined && sending === undefined && edit.text.trim() !== value;
  return {
    text: edit?.text ?? value,
    fault,
    isUnsaved,
    clashes:
      isUnsaved &&
      edit.base !== value &&
      withTicksOf(edit.text, { base: edit.base, theirs: value }) === undefined,
    type(text: string) {
      setFault(undefined);
      keep({ text, base: edit && edit.text.trim() !== value ? edit.base : value });
    },
    save: () => save(edit),
    /** Settles a clash. */
    replaceWith(text: string) {
      keep({ text, base: value });
      save({ text, base: value });
    },
    discard: () => {
      setFault(undefined);
      keep(undefined);
    },
  };
}
