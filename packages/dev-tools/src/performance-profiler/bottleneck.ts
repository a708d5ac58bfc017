import { z } from 'zod';
import { Finding } from '../shared/syntax/schemas.ts';

export const Bottleneck = z.object({
  file: z.string().optional(),
  ...Finding.shape,
  function: z.string(),
  metric: z.string(),
  value: z.number(),
  threshold: z.number(),
  selfMs: z.number().optional(),
  totalMs: z.number().optional(),
});
export type Bottleneck = z.infer<typeof Bottleneck>;
