import { z } from 'zod';

/** One thing that Tutti puts in a settings file. */
export const Edit = z.object({
  path: z.array(z.string()),
  value: z.json(),
  /** For an item that joins the list at `path`: a text that only Tutti's own items there contain. */
  mark: z.string().optional(),
});
export type Edit = z.infer<typeof Edit>;

/** An edit that was made, with what it takes to undo it. */
export const Made = Edit.extend({
  /** The text of the value that it replaced. */
  before: z.string().optional(),
  /** How much of its path was there already. */
  found: z.int().optional(),
});
export type Made = z.infer<typeof Made>;

/** Edits a file's text, and leaves every other byte of it as it is. Each throws if it cannot read the text. */
export interface Format {
  readonly empty: string;
  read(text: string): unknown;
  make(text: string, edit: Edit): { text: string; made: Made };
  /** `isOurs` tells whether a value that someone has changed since is still Tutti's. */
  undo(text: string, made: Made, isOurs: (value: unknown) => boolean): string;
}

export const lineEndOf = (text: string) => (text.includes('\r\n') ? '\r\n' : '\n');

export function valueAt(settings: unknown, [name, ...rest]: readonly string[]): unknown {
  if (name === undefined) return settings;
  return typeof settings === 'object' && settings !== null
    ? valueAt(Reflect.get(settings, name), rest)
    : undefined;
}
