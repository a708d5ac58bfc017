import { z } from 'zod';
import { tidy } from '../read/text.ts';

export const Text = z
  .string()
  .nullish()
  .transform((text) => tidy(text ?? ''));

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
