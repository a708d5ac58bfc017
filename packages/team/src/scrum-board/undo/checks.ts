import { checkUnchanged, ToolError } from '@tutti/core';
import type { z } from 'zod';
import type { Item } from '../records/item.ts';

export const conflict = (message: string) => new ToolError('conflict', message);

/** The stored thing, provided that it is as the change left it in all that `state` keeps of it. */
export function asLeft<Thing extends Item>(
  id: string,
  thing: Thing | undefined,
  state: z.ZodType,
  { before, after }: { before: object | null; after: object | null },
): Thing {
  if (!thing) throw conflict(`There is no ${id}.`);
  const kept = (whole: object | null) => whole && state.parse(whole);
  checkUnchanged(id, thing.deleted ? null : kept(thing), { before: kept(before), after: kept(after) });
  return thing;
}
