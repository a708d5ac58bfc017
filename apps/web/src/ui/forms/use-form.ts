import type { ChangeEvent } from 'react';
import { z } from 'zod';
import { useUnsent } from '../../api/unsent.ts';
import { mergeLists } from './merge.ts';

/** For each field that the person has touched: what they made of it, and what it was before. */
const Edits = z.record(z.string(), z.object({ base: z.unknown().optional(), mine: z.unknown().optional() }));

type TextFields<Values> = {
  [Field in keyof Values]: Values[Field] extends string ? Field : never;
}[keyof Values];

export interface TextProps {
  'data-field': string;
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

export interface Clash {
  field: string;
  theirs: unknown;
  takeTheirs: () => void;
}

/**
 * A form's fields. `current` is the thing as the server has it now, or with `isNew` the defaults.
 * Only the person's own edits are state, and they are kept as unsent under `name` until `clear`. So a
 * field that they left alone follows a colleague's change, a list that both changed is merged, and any
 * other field that both changed is among the `clashes`.
 */
export function useForm<Values extends object>(name: string, current: Values, { isNew = false } = {}) {
  const [edits = {}, keep] = useUnsent(name, Edits);
  const now = new Map<string, unknown>(Object.entries(current));
  const clear = () => keep(undefined);

  function set(changes: Partial<Values> | Record<string, unknown>): void {
    keep((earlier = {}) => {
      const made = Object.entries(changes).map(([field, mine]: [string, unknown]) => {
        // A list on show has been merged with theirs already.
        const base = field in earlier && !isList(mine) ? earlier[field]?.base : now.get(field);
        return [field, { base, mine }] as const;
      });
      const all = Object.entries({ ...earlier, ...Object.fromEntries(made) });
      const left = all.filter(([field, { mine }]) => !isSame(mine, now.get(field)));
      return left.length > 0 ? Object.fromEntries(left) : undefined;
    });
  }

  const changed: Record<string, unknown> = {};
  const clashes: Clash[] = [];
  for (const [field, { base, mine }] of Object.entries(edits)) {
    const theirs = now.get(field);
    if (isSame(mine, theirs)) continue;
    changed[field] = mine;
    if (isNew || isSame(base, theirs)) continue;
    if (isList(base) && isList(mine) && isList(theirs)) changed[field] = mergeLists(base, mine, theirs);
    else clashes.push({ field, theirs, takeTheirs: () => set({ [field]: theirs }) });
  }
  const changes: Partial<Values> = fits(changed, current) ? changed : {};
  const values: Values = { ...current, ...changes };

  return {
    values,
    /** What an edit sends, so that it undoes no one else's. */
    changes,
    clashes,
    set: (made: Partial<Values>) => set(made),
    clear,
    /** The props of a text box. */
    text: (field: TextFields<Values> & string): TextProps => ({
      'data-field': field,
      value: String(values[field]),
      onChange: (event) => set({ [field]: event.currentTarget.value }),
    }),
  };
}

export type Form<Values extends object> = ReturnType<typeof useForm<Values>>;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** What another version of the page kept may have other fields. */
function fits<Values extends object>(kept: object, current: Values): kept is Partial<Values> {
  return Object.keys(kept).every((field) => field in current);
}
