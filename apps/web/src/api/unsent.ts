import { useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { useMe } from './workspace.ts';

// What a person has typed and Tutti does not have yet. It stays in their browser until they sign out.

const PREFIX = 'tutti:unsent:';

/** What the browser's storage had no room for. It lasts as long as the page. */
const overflow = new Map<string, string>();
const listeners = new Set<() => void>();

const keyOf = (personId: string, name: string) => `${PREFIX}${JSON.stringify([personId, name])}`;
const textAt = (key: string) => overflow.get(key) ?? localStorage.getItem(key);
const valueIn = (text: string | null): unknown => (text === null ? undefined : JSON.parse(text));

export function readUnsent(personId: string, name: string): unknown {
  return valueIn(textAt(keyOf(personId, name)));
}

/** Undefined forgets it. */
export function keepUnsent(personId: string, name: string, value: unknown): void {
  const key = keyOf(personId, name);
  overflow.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    overflow.set(key, JSON.stringify(value));
  }
  for (const notify of listeners) notify();
}

export function forgetUnsent(): void {
  overflow.clear();
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

function watch(notify: () => void): () => void {
  listeners.add(notify);
  addEventListener('storage', notify);
  return () => {
    listeners.delete(notify);
    removeEventListener('storage', notify);
  };
}

type Update<Value> = Value | ((current: Value) => Value);

const isFunction = <Value>(update: Update<Value>): update is (current: Value) => Value =>
  typeof update === 'function';

/**
 * State that outlives its component, a reload and a lost connection. `name` says what it is for, such
 * as `comment:TASK-4`. Set it to undefined once it is sent: that works after the component has gone too.
 */
export function useUnsent<Value>(name: string, schema: z.ZodType<Value>) {
  const personId = useMe().person.id;
  const text = useSyncExternalStore(watch, () => textAt(keyOf(personId, name)));
  const value = useMemo(() => schema.safeParse(valueIn(text)).data, [schema, text]);
  const set = (update: Update<Value | undefined>) =>
    keepUnsent(
      personId,
      name,
      isFunction(update) ? update(schema.safeParse(readUnsent(personId, name)).data) : update,
    );
  return [value, set] as const;
}

const Text = z.string();

/** The same for a box that begins empty. */
export function useUnsentText(name: string) {
  const [text = '', keep] = useUnsent(name, Text);
  const setText = (update: Update<string>) =>
    keep((current = '') => (isFunction(update) ? update(current) : update) || undefined);
  return [text, setText] as const;
}
