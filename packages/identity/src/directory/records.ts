import { z } from 'zod';

export type Changes<Thing> = { [Field in keyof Thing]?: Thing[Field] | undefined };

/** `thing` with the fields that `changes` gives. Undefined means "leave it"; null is a value. */
export function withChanges<Thing extends object>(thing: Thing, changes: Changes<NoInfer<Thing>>): Thing {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...thing, ...Object.fromEntries(given) };
}

const Names = z.array(z.string());

/** A stored limit: a JSON list of ids or names, or null for no limit. */
export function namesIn(json: string | null): string[] | null {
  return json === null ? null : Names.parse(JSON.parse(json));
}
